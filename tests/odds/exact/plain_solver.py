"""A plain memoised recursion to check the fast engine against.

It shares nothing with the analysis package: the rules come from the model, one card at a time.
Where there are bonuses, each suit of six, seven and eight is a kind of card of its own, until a hand has three.
Values are sums over the outcomes that survive the peek, divided by their chance only at the end.
"""

from dataclasses import replace
from functools import cache

from pontoon_qt import Card, Hand, Kind, Move, Outcome, Pack
from pontoon_qt.model.bonuses import bonus_of
from pontoon_qt.model.moves import Position, dealer_draws, ends_by_itself
from pontoon_qt.model.settlement import settle_hands

# Among equal moves, the first.
PLAYS = (Move.STAND, Move.HIT, Move.DOUBLE)
ENDINGS = (Move.STAND, Move.SURRENDER)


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
        self.whole = Pack.for_rules(rules).cards
        self.cards = list({self.likeness(card): card for card in self.whole}.values())
        self.kinds = {self.likeness(card): kind for kind, card in enumerate(self.cards)}
        ranks = [self.likeness(card)[:2] for card in self.cards]
        self.any_suit = [*map(ranks.index, ranks)]
        self.hands, self.numbers = [], {}
        self.up = self.number(Hand((up,) if up else (), dealers=True))
        steps = self.plus, self.doubled, self.plays, self.dealer_steps, self.peeked, self.settled
        for method in (
            *steps,
            self.suitless,
            self.surrendered,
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
        suit = card.suit if self.rules.bonuses and card.points in (6, 7, 8) else None
        return card.points, card.rank in self.rules.natural_with, suit

    def suitless(self, pack):
        merged = [0] * len(pack)
        for kind, count in zip(self.any_suit, pack, strict=True):
            merged[kind] += count
        return tuple(merged)

    def suits_can_count(self, hand):
        return (
            self.rules.bonuses and len(hand.cards) < 3 and all(self.likeness(card)[2] for card in hand.cards)
        )

    def after(self, hand, kind, pack, out=()):
        """The hand with one more card, and the pack and the cards out as far as that hand can tell them apart."""
        drawn, left = self.plus(hand, kind), without(pack, kind)
        if not self.rules.bonuses or self.suits_can_count(self.hands[drawn]):
            return drawn, left, out
        return drawn, self.suitless(left), tuple(sorted(self.any_suit[each] for each in out))

    def kind_of(self, card):
        return self.kinds[self.likeness(card)]

    def pack_without(self, cards):
        kinds = [self.kind_of(card) for card in self.whole]
        return without(map(kinds.count, range(len(self.cards))), *map(self.kind_of, cards))

    def number(self, hand):
        """Hands that the rules cannot tell apart share a number."""
        split_ace = hand.from_split and hand.cards[0].rank == "A"
        size = min(len(hand.cards), max(5, self.rules.charlie, 7 * (self.rules.bonuses and not hand.dealers)))
        told_apart = size == 1 or (self.suits_can_count(hand) and not hand.dealers)
        cards = tuple(sorted(map(self.kind_of, hand.cards))) if told_apart else None
        flags = hand.from_split, hand.doubled, hand.dealers, split_ace
        key = (
            hand.hard_total,
            hand.soft,
            size,
            hand.kind(self.rules),
            cards,
            flags,
            bonus_of(hand, self.rules),
        )
        if key not in self.numbers:
            self.numbers[key] = len(self.hands)
            self.hands.append(hand)
        return self.numbers[key]

    def plus(self, hand, kind):
        return self.number(self.hands[hand].with_card(self.cards[kind]))

    def doubled(self, hand):
        return self.number(replace(self.hands[hand], doubled=True))

    def surrendered(self, hand):
        return self.number(replace(self.hands[hand], surrendered=True))

    def plays(self, hand, can_pay):
        held = self.hands[hand]
        if ends_by_itself(held, self.rules):
            return [Move.STAND]
        legal = Position(self.rules, held, spare_bets=int(can_pay)).legal_moves
        return [move for move in (*PLAYS, Move.SURRENDER)[: 3 + held.doubled] if move in legal]

    def dealer_stops(self, hand):
        """The final hand that stands for all that settle alike, or None while the dealer draws."""
        held = self.hands[hand]
        if dealer_draws(held, self.rules):
            return None
        kind = held.kind(self.rules)
        return self.numbers.setdefault(held.total if kind is Kind.TOTAL else kind, hand)

    def dealer_steps(self, hand):
        """For each kind of card, the hand that it makes, and its final hand if the dealer then stops."""
        drawn = [self.plus(hand, kind) for kind in range(len(self.cards))]
        return [(kind, each, self.dealer_stops(each)) for kind, each in enumerate(drawn)]

    def dealer(self, hand, pack):
        finals, size = {}, sum(pack)
        so_far = finals.get
        for kind, drawn, final in self.dealer_steps(hand):
            if not (count := pack[kind]):
                continue
            share = count / size
            if final is not None:
                finals[final] = so_far(final, 0) + share
            else:
                for final, chance in self.dealer(drawn, (*pack[:kind], count - 1, *pack[kind + 1 :])).items():
                    finals[final] = so_far(final, 0) + share * chance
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
        held, pack = self.hands[hand], self.suitless(pack)
        if held.surrendered or (held.hard_total > 21 and self.rules.natural_takes != "all"):
            return sum(p * self.settled(hand, dealer, wins) for dealer, p in self.first_two(pack))
        if held.hard_total > 21:
            return (
                0 if wins else -(1 + held.doubled) * (self.survives(pack) if self.rules.dealer_peeks else 1)
            )
        return sum(p * self.settled(hand, final, wins) for final, p in self.dealer(self.up, pack).items())

    def value(self, move, hand, pack, can_pay):
        if move in ENDINGS:
            return self.stand(hand if move is Move.STAND else self.surrendered(hand), pack)
        hand = self.doubled(hand) if move is Move.DOUBLE else hand
        return sum(p * self.best(*self.after(hand, kind, pack)[:2], can_pay)[0] for kind, p, _ in draws(pack))

    def best(self, hand, pack, can_pay):
        values = [(self.value(move, hand, pack, can_pay), move) for move in self.plays(hand, can_pay)]
        most = max(value for value, _ in values)
        return next(each for each in values if each[0] >= most - 1e-12)

    def follow(self, hand, pack, out, can_pay, wins=False, move=None):
        """The play that is best for `pack`, valued with the cards `out` gone from it too."""
        move = move or self.best(hand, pack, can_pay)[1]
        if move in ENDINGS:
            return self.stand(
                hand if move is Move.STAND else self.surrendered(hand), without(pack, *out), wins
            )
        hand = self.doubled(hand) if move is Move.DOUBLE else hand
        return sum(
            p * self.follow(*self.after(hand, kind, pack, out), can_pay, wins)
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
            p * self.follow(*self.after(hand, kind, pack, out), can_pay)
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
        return self.pack_without([*table, *seen, *filter(None, [position.up])])

    def values(self, position, seen=()):
        rules, hand, pack = self.rules, self.number(position.hand), self.unseen(position, seen)
        spare = 9 if position.spare_bets is None else position.spare_bets
        alive, values = self.survives(pack), {}
        for move in position.legal_moves:
            if move is Move.SPLIT:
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
        chances = self.dealer(self.up, self.suitless(pack))
        names = {final: key for key, final in self.numbers.items() if not isinstance(key, tuple)}
        return {
            names[final]: p / self.survives(pack) for final, p in chances.items() if not self.peeked(final)
        }

    def bust(self, position, seen=()):
        pack, room = self.unseen(position, seen), 21 - position.hand.hard_total
        busts = (p * self.survives(left) for kind, p, left in draws(pack) if self.cards[kind].points > room)
        return sum(busts) / self.survives(pack)


def plain_edge(rules, seen=()):
    blind = PlainSolver(rules)
    ups = draws(blind.pack_without(seen)) if rules.dealer_shows else [(None, 1, blind.pack_without(seen))]
    total, solvers = 0, {}
    for up, up_chance, pack in ups:
        card = None if up is None else blind.cards[up]
        solver = solvers.setdefault(card and blind.any_suit[up], PlainSolver(rules, card))
        for first, p, rest in draws(pack):
            for second, q, left in draws(rest):
                hand = Hand((solver.cards[first], solver.cards[second]))
                alive = solver.survives(left)
                if ends_by_itself(hand, rules):
                    value = solver.stand(solver.number(hand), left)
                else:
                    value = alive * max(solver.values(Position(rules, hand, card), seen).values())
                natural = Hand((Card("A", "S"), Card(rules.natural_with[-1], "S")))
                [peeked] = settle_hands([hand], natural, 1, rules)
                total += up_chance * p * q * (value + (1 - alive) * float(peeked.net))
    return total
