<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.pontoon_qt.pontoon</id>
  <name>Pontoon</name>
  <summary>Play Pontoon and Blackjack, and learn the best move</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <developer_name>The Pontoon project</developer_name>
  <description>
    <p>
      Pontoon and Blackjack for the desktop, with the exact value of every move under any house rules.
      It is play money, offline, with no accounts.
    </p>
    <ul>
      <li>Play against the house, or Family Pontoon against people and computers</li>
      <li>Ask the coach for a hint, review your play and practise your mistakes</li>
      <li>Learn to count cards, and price a bet ramp in the simulator</li>
    </ul>
  </description>
  <launchable type="desktop-id">pontoon.desktop</launchable>
  <provides>
    <binary>pontoon</binary>
    <binary>pontoon-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
