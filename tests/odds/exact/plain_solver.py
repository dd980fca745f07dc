"""A plain memoised recursion to check the fast engine against.

It shares nothing with the analysis package: the rules come from the model, one card at a time.
Values are sums over the outcomes that survive the peek, divided by their chance only at the end.
"""

from dataclasses import replace
from functools import cache

from pontoon_qt import Card, Hand, Kind, Move, Outcome
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.model.moves import Position, dealer_draws, ends_by_itself
from pontoon_qt.model.settlement import settle_hands

# Among equal moves, the first.
PLAYS = (Move.STAND, Move.HIT, Move.DOUBLE)


def without(pack, *kinds):
    left = list(pack)
    for kind in kinds:
        left[kind] -= 1
    return tuple(left)


def draws(pack):
    """Each kind of card that can come next, its chance, and the pack that it leaves."""
    size = sum(pack)
    return [(kind, count / size, without(pack, kind)) for kind, count in enumerate(pack) if count]


class PlainSolver:
    """A pack counts each kind of card in `cards`. Hands are numbered, as numbers are quick to look up."""

    def __init__(self, rules, up=None):
        self.rules = rules
        self.cards = list({self.likeness(card): card for card in FULL_PACK}.values())
        self.hands, self.numbers = [], {}
        self.up = self.number(Hand((up,) if up else (), dealers=True))
        steps = self.plus, self.doubled, self.plays, self.dealer_stops, self.peeked, self.settled
        for method in (
            *steps,
            self.dealer,
            self.first_two,
            self.survives,
            self.stand,
            self.best,
            self.follow,
            self.after_plain,
        ):
            setattr(self, method.__name__, cache(method))

    def likeness(self, card):
        return card.points, card.rank in self.rules.natural_with

    def kind_of(self, card):
        return [*map(self.likeness, self.cards)].index(self.likeness(card))

    def pack_without(self, cards):
        kinds = [self.kind_of(card) for card in FULL_PACK] * self.rules.packs
        return without(map(kinds.count, range(len(self.cards))), *map(self.kind_of, cards))

    def number(self, hand):
        """Hands that the rules cannot tell apart share a number."""
        split_ace = hand.from_split and hand.cards[0].rank == "A"
        size = min(len(hand.cards), max(5, self.rules.charlie))
        lone = self.kind_of(hand.cards[0]) if size == 1 else None
        flags = hand.from_split, hand.doubled, hand.dealers, split_ace
        key = hand.hard_total, hand.soft, size, hand.kind(self.rules), lone, flags
        if key not in self.numbers:
            self.numbers[key] = len(self.hands)
            self.hands.append(hand)
        return self.numbers[key]

    def plus(self, hand, kind):
        return self.number(self.hands[hand].with_card(self.cards[kind]))

    def doubled(self, hand):
        return self.number(replace(self.hands[hand], doubled=True))

    def plays(self, hand, can_pay):
        held = self.hands[hand]
        if ends_by_itself(held, self.rules):
            return [Move.STAND]
        legal = Position(self.rules, held, spare_bets=int(can_pay)).legal_moves
        return [move for move in PLAYS if move in legal]

    def dealer_stops(self, hand):
        """The final hand that stands for all that settle alike, or None while the dealer draws."""
        held = self.hands[hand]
        if dealer_draws(held, self.rules):
            return None
        kind = held.kind(self.rules)
        return self.numbers.setdefault(held.total if kind is Kind.TOTAL else kind, hand)

    def dealer(self, hand, pack):
        finals, size = {}, sum(pack)
        for kind, count in enumerate(pack):
            if not count:
                continue
            drawn = self.plus(hand, kind)
            if (final := self.dealer_stops(drawn)) is not None:
                finals[final] = finals.get(final, 0) + count / size
            else:
                for final, chance in self.dealer(drawn, without(pack, kind)).items():
                    finals[final] = finals.get(final, 0) + count / size * chance
        return finals

    def peeked(self, final):
        return self.rules.dealer_peeks and self.hands[final].kind(self.rules) is Kind.NATURAL

    def first_two(self, pack):
        hands = [(self.up, 1, pack)]
        for _ in range(2 - len(self.hands[self.up].cards)):
            hands = [(self.plus(h, k), p * q, left) for h, p, rest in hands for k, q, left in draws(rest)]
        return [(hand, chance) for hand, chance, _ in hands]

    def survives(self, pack):
        return sum(chance for hand, chance in self.first_two(pack) if not self.peeked(hand))

    def settled(self, hand, final, wins):
        if self.peeked(final):
            return 0
        # A hand from a split is settled as a later one. See `extra_for_first`.
        held = self.hands[hand]
        result = settle_hands([held] * (1 + held.from_split), self.hands[final], 1, self.rules)[-1]
        return float(result.outcome is Outcome.WIN if wins else result.net)

    def extra_for_first(self, hand, pack):
        """What the first hand of a split nets, beyond what a later one of the same cards does."""
        rounds = (
            (settle_hands([hand, hand], self.hands[dealer], 1, self.rules), chance)
            for dealer, chance in self.first_two(pack)
            if not self.peeked(dealer)
        )
        return sum(chance * float(first.net - later.net) for (first, later), chance in rounds)

    def stand(self, hand, pack, wins=False):
        held = self.hands[hand]
        if held.hard_total > 21:
            if self.rules.natural_takes == "original":
                return sum(p * self.settled(hand, dealer, wins) for dealer, p in self.first_two(pack))
            return (
                0 if wins else -(1 + held.doubled) * (self.survives(pack) if self.rules.dealer_peeks else 1)
            )
        return sum(p * self.settled(hand, final, wins) for final, p in self.dealer(self.up, pack).items())

    def value(self, move, hand, pack, can_pay):
        if move is Move.STAND:
            return self.stand(hand, pack)
        hand = self.doubled(hand) if move is Move.DOUBLE else hand
        return sum(p * self.best(self.plus(hand, kind), left, can_pay)[0] for kind, p, left in draws(pack))

    def best(self, hand, pack, can_pay):
        values = [(self.value(move, hand, pack, can_pay), move) for move in self.plays(hand, can_pay)]
        most = max(value for value, _ in values)
        return next(each for each in values if each[0] >= most - 1e-12)

    def follow(self, hand, pack, out, can_pay, wins=False, move=None):
        """The play that is best for `pack`, valued with the cards `out` gone from it too."""
        move = move or self.best(hand, pack, can_pay)[1]
        if move is Move.STAND:
            return self.stand(hand, without(pack, *out), wins)
        hand = self.doubled(hand) if move is Move.DOUBLE else hand
        return sum(
            p * self.follow(self.plus(hand, kind), without(pack, kind), out, can_pay, wins)
            for kind, p, _ in draws(without(pack, *out))
        )

    def pairing(self, first):
        return [kind for kind, card in enumerate(self.cards) if card.points == self.cards[first].points]

    def after_plain(self, first, may_pair, pack, out, plain, can_pay):
        """One split hand, jointly with `plain` other hands having drawn second cards that made no pair."""
        alike, next_cards = self.pairing(first), draws(without(pack, *out))
        if plain:
            return self.after_plain(first, may_pair, pack, out, plain - 1, can_pay) - sum(
                p * self.after_plain(first, may_pair, pack, tuple(sorted((*out, kind))), plain - 1, can_pay)
                for kind, p, _ in next_cards
                if kind in alike
            )
        hand = self.number(Hand((self.cards[first],), from_split=True))
        return sum(
            p * self.follow(self.plus(hand, kind), without(pack, kind), out, can_pay)
            for kind, p, _ in next_cards
            if may_pair or kind not in alike
        )

    def split(self, waiting, done, pack, resplits, can_pay):
        """`waiting` and `done` are first cards; `pack` still holds them all."""
        if not waiting or not resplits:
            total = 0
            for place, first in enumerate(done + waiting):
                others = tuple(sorted((done + waiting)[:place] + (done + waiting)[place + 1 :]))
                may_pair = place >= len(done)
                plain = len(done) - (not may_pair)
                total += self.after_plain(first, may_pair, without(pack, first), others, plain, can_pay)
            return total
        first, *rest = waiting
        return self.split(tuple(rest), (*done, first), pack, resplits, can_pay) + sum(
            p * self.split((first, kind, *rest), done, pack, resplits - 1, can_pay)
            for kind, p, _ in draws(without(pack, *waiting, *done))
            if kind in self.pairing(first)
        )

    def unseen(self, position, seen=()):
        table = [card for hand in (position.hand, *position.other_hands) for card in hand.cards]
        return self.pack_without([*table, *seen, *self.hands[self.up].cards])

    def values(self, position, seen=()):
        rules, hand, pack = self.rules, self.number(position.hand), self.unseen(position, seen)
        spare = 9 if position.spare_bets is None else position.spare_bets
        alive, values = self.survives(pack), {}
        for move in position.legal_moves:
            if move is Move.SURRENDER:
                values[move] = -0.5
            elif move is Move.SPLIT:
                pair = tuple(map(self.kind_of, position.hand.cards))
                resplits = min(rules.max_hands - 1 - len(position.other_hands), spare) - 1
                if position.hand.soft and rules.split_aces == "one-card" and not rules.resplit_aces:
                    resplits = 0
                whole = tuple(count + pair.count(kind) for kind, count in enumerate(pack))
                values[move] = self.split(pair, (), whole, resplits, spare > 1) / alive
            else:
                values[move] = self.value(move, hand, pack, spare > 0) / alive
            if (move is Move.SPLIT or position.hand.from_split) and not position.spared:
                values[move] += self.extra_for_first(position.hand, pack) / alive
        return values

    def wins(self, position, seen=()):
        hand, pack = self.number(position.hand), self.unseen(position, seen)
        can_pay, alive = position.spare_bets != 0, self.survives(pack)
        return {
            move: 0 if move is Move.SURRENDER else self.follow(hand, pack, (), can_pay, True, move) / alive
            for move in position.legal_moves
            if move is not Move.SPLIT
        }

    def finals(self, position, seen=()):
        pack = self.unseen(position, seen)
        chances = self.dealer(self.up, pack)
        names = {final: key for key, final in self.numbers.items() if not isinstance(key, tuple)}
        return {
            names[final]: p / self.survives(pack) for final, p in chances.items() if not self.peeked(final)
        }

    def bust(self, position, seen=()):
        pack, room = self.unseen(position, seen), 21 - position.hand.hard_total
        busts = (p * self.survives(left) for kind, p, left in draws(pack) if self.cards[kind].points > room)
        return sum(busts) / self.survives(pack)


def plain_edge(rules):
    blind = PlainSolver(rules)
    ups = draws(blind.pack_without([])) if rules.dealer_shows else [(None, 1, blind.pack_without([]))]
    total = 0
    for up, up_chance, pack in ups:
        card = None if up is None else blind.cards[up]
        solver = PlainSolver(rules, card)
        for first, p, rest in draws(pack):
            for second, q, left in draws(rest):
                hand = Hand((solver.cards[first], solver.cards[second]))
                alive = solver.survives(left)
                if ends_by_itself(hand, rules):
                    value = solver.stand(solver.number(hand), left)
                else:
                    value = alive * max(solver.values(Position(rules, hand, card)).values())
                natural = Hand((Card("A", "S"), Card(rules.natural_with[0], "S")))
                [peeked] = settle_hands([hand], natural, 1, rules)
                total += up_chance * p * q * (value + (1 - alive) * float(peeked.net))
    return total
