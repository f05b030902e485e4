#include "common/games/invaders/rules/view_check.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "common/wire/checker.hpp"
#include "proto/invaders.pb.h"

namespace wire {
namespace {

using namespace invaders;
namespace msg = pb::invaders;

// No sum on a board comes near this, and no arithmetic on a smaller one can overflow.
constexpr int kMaxSum = 1'000'000;
constexpr int kMaxCount = INT16_MAX / 2;

class Reader : public Checker {
 public:
  explicit Reader(const CardSet& set) : set_(set) {}

  int sum(int number) { return within<int>(number, -kMaxSum, kMaxSum); }
  std::int16_t counter(int number) { return within<std::int16_t>(number, INT16_MIN, INT16_MAX); }
  // Of things that happen, so it has room to go on rising.
  std::int16_t count(int number) { return within<std::int16_t>(number, 0, kMaxCount); }
  Side side(int number) { return up_to(Side::Mankind, number); }
  Zone zone(std::int64_t number) { return up_to(Zone::Africa, number); }
  Strategy strategy(std::int64_t number) { return up_to(Strategy::Atmosphere, number); }
  Prompt prompt(int number) { return up_to(Prompt::Confirm, number); }
  CardId card(std::uint32_t number) {
    return within<CardId>(number, 0, std::ssize(set_.cards) - 1);
  }
  PieceId piece(std::uint32_t number) { return within<PieceId>(number, 0, UINT16_MAX); }
  AbilityIndex ability(std::uint32_t number) { return within<AbilityIndex>(number, 0, UINT8_MAX); }

  void add_cards(auto& list, const auto& numbers) {
    for (const std::uint32_t number : numbers) add(list, card(number));
  }

  Option read(const msg::Option& in) {
    using Kind = Option::Kind;
    const Kind kind = up_to(Kind::Back, in.kind());
    switch (kind) {
      case Kind::Play: return Option::play(card(in.subject()));
      case Kind::Use: return Option::use(piece(in.subject()));
      case Kind::Strategy: return Option::activate(strategy(in.subject()));
      case Kind::SpendToken: return Option::spend_token(piece(in.subject()));
      case Kind::Ability: return Option::pick(ability(in.subject()));
      case Kind::Zone: return Option::pick(zone(in.subject()));
      case Kind::Target: return Option::pick(piece(in.subject()));
      case Kind::Discard: return Option::discard(card(in.subject()));
      default: return kind;
    }
  }

  Aim read(const msg::Aim& in) {
    Aim aim;
    if (in.has_zone()) aim.zone = zone(in.zone());
    for (const std::uint32_t target : in.targets()) add(aim.targets, piece(target));
    return aim;
  }

  Resolving read(const msg::Frame::Resolving& in) {
    Resolving resolving{.source = {.side = side(in.side()), .piece = piece(in.piece())},
                        .script = within<ScriptId>(in.script(), 0, std::ssize(set_.scripts) - 1),
                        .aim = read(in.aim()),
                        .aimed = in.aimed(),
                        .chainmail = up_to(Resolving::Chainmail::Active, in.chainmail())};
    resolving.next_effect =
        within<std::uint8_t>(in.next_effect(), 0, std::ssize(set_[resolving.script]));
    if (in.has_card()) resolving.source.card = card(in.card());
    if (in.has_here()) resolving.source.here = zone(in.here());
    return resolving;
  }

  Taking read(const msg::Frame::Taking& in) {
    Taking taking{.kind = up_to(Taking::Kind::Retaliation, in.kind()),
                  .by = side(in.by()),
                  .unpreventable = in.unpreventable()};
    if (!require(in.shares_size() == std::ssize(kSides))) return taking;
    for (const Side each : kSides) {
      const auto& share = in.shares(std::to_underlying(each));
      taking.amount[each] = within<std::int16_t>(share.amount(), 0, INT16_MAX);
      taking.passed[each] = share.passed();
    }
    return taking;
  }

  Frame read(const msg::Frame& in) {
    if (in.has_resolving()) return read(in.resolving());
    if (in.has_taking()) return read(in.taking());
    if (in.has_discarding()) {
      return Discarding{.side = side(in.discarding().side()),
                        .left = within<std::uint8_t>(in.discarding().left(), 0, UINT8_MAX)};
    }
    require(in.has_announced());
    const auto& announced = in.announced();
    return Announced{.side = side(announced.side()),
                     .card = card(announced.card()),
                     .aim = read(announced.aim()),
                     .stage = up_to(Announced::Stage::Spent, announced.stage())};
  }

  Turn read(const msg::View::Turn& in) {
    return {.side = side(in.side()),
            .phase = up_to(Phase::End, in.phase()),
            .round = count(in.round()),
            .zones_attacked = within<std::uint8_t>(in.zones_attacked(), 0, std::ssize(kZones)),
            .plot_action_taken = in.plot_action_taken(),
            .mankind_drained = in.mankind_drained(),
            .pods_seeded = in.pods_seeded(),
            .snatched = piece(in.snatched())};
  }

  Front read(const msg::View::Front& in) {
    return {.attack = sum(in.attack()), .defence = sum(in.defence())};
  }

  Piece read(const msg::View::Piece& in) {
    const CardId design = card(in.card());
    return {.id = piece(in.id()),
            .card = design,
            .side = set_[design].side(),
            .zone = zone(in.zone()),
            .turned = in.turned(),
            .used = in.used(),
            .due = in.due(),
            .power_tokens = counter(in.power_tokens()),
            .tokens = counter(in.tokens())};
  }

  Draft read(const msg::View::Draft& in) {
    Draft draft{.action = read(in.action()),
                .aim = read(in.aim()),
                .discount = up_to(Discount::Drain, in.discount()),
                .begun = in.begun(),
                .confirmed = in.confirmed()};
    if (in.has_ability()) draft.ability = ability(in.ability());
    add_cards(draft.discards, in.discards());
    return draft;
  }

  void read_progress(const msg::View& in, Board& board) {
    board.turn = read(in.turn());
    for (const auto& frame : in.pending()) add(board.pending, read(frame));
    if (in.has_asking()) board.asking = Ask{side(in.asking().side()), prompt(in.asking().prompt())};
    board.actions = count(in.actions());
    board.attack_called_off = in.attack_called_off();
    if (in.has_ending()) board.ending = up_to(Ending::TooManyActions, in.ending());
  }

  void read_board(const msg::View& in, Board& board, Tally& tally) {
    board.plot = counter(in.plot());
    board.built_size = within<std::uint8_t>(in.built_size(), 0, kMaxDeckSize);
    board.ops_tokens = count(in.ops_tokens());
    for (const Zone each : kZones) {
      const auto& sums = in.zones(std::to_underlying(each));
      board.damage[each] = counter(sums.damage());
      tally.zones[each] = {.power = sum(sums.power()), .front = read(sums.front())};
      if (sums.has_counterattack()) tally.zones[each].counterattack = read(sums.counterattack());
    }
    for (const auto& each : in.pieces()) {
      add(board.pieces, read(each));
      tally.powers.push_back(sum(each.power()));
    }
    board.newest_piece = within<PieceId>(in.newest_piece(), 0, kMaxCount);
    for (const int used : in.used_strategies()) board.used[strategy(used)] = true;
    add_cards(board.lost_heroes, in.lost_heroes());
    if (in.has_next_hero()) board.next_hero = card(in.next_hero());
    tally.attack_drain = sum(in.attack_drain());
  }

  void read_piles(const msg::View& in, View& view, Tally& tally) {
    for (const Side each : kSides) {
      const auto& piles = in.piles(std::to_underlying(each));
      view.deck_size[each] = within<int>(piles.deck_size(), 0, kMaxDeckSize);
      view.hand_size[each] = within<int>(piles.hand_size(), 0, kMaxDeckSize);
      add_cards(view.board.discards[each], piles.discards());
    }
    if (in.has_viewer()) view.viewer = side(in.viewer());
    for (const auto& held : in.hand()) {
      add(view.hand, card(held.card()));
      tally.hand_costs.push_back({.discard = sum(held.discard()), .drain = sum(held.drain())});
    }
    if (in.has_own_deck()) add_cards(view.own_deck.emplace(), in.own_deck().cards());
    if (in.has_draft()) view.draft = read(in.draft());
  }

 private:
  const CardSet& set_;
};

}  // namespace

base::Result<Setup> InvadersDecoder::decode_setup(const std::string& bytes) {
  msg::Setup in;
  if (!in.ParseFromString(bytes) || in.handicap() < -1 || in.handicap() > 1) {
    return base::failure("the plot marker starts on {}, {} or {}", kPlotStart - 1, kPlotStart,
                         kPlotStart + 1);
  }
  Setup setup{.plot_start = kPlotStart + in.handicap()};
  if (in.deck_size() == 0) return setup;
  if (in.deck_size() < kStandardDeckSize || in.deck_size() > kMaxDeckSize) {
    return base::failure("a deck has {} to {} cards", kStandardDeckSize, kMaxDeckSize);
  }
  setup.deck_size = static_cast<int>(in.deck_size());
  if (setup.deck_size == kStandardDeckSize) return setup;
  if (in.handicap() == 0) return Setup::for_built_decks(*setup.deck_size);
  return base::failure("a handicap is only for decks of {} cards (I14.4)", kStandardDeckSize);
}

base::Result<DeckList> InvadersDecoder::decode_deck(const Invaders& game,
                                                    const std::string& bytes) {
  msg::Deck in;
  Reader reader(game.cards());
  reader.require(in.ParseFromString(bytes));
  DeckList deck;
  for (const std::uint32_t number : in.cards()) deck.add(reader.card(number));
  if (!reader.ok()) return base::failure("The deck has a card that is not in the set.");
  return deck;
}

base::Result<InvadersCodec::Sight> InvadersDecoder::decode_view(const Invaders& game,
                                                                const std::string& bytes) {
  msg::View in;
  if (!in.ParseFromString(bytes) || in.piles_size() != std::ssize(kSides) ||
      in.zones_size() != std::ssize(kZones)) {
    return base::failure("a view could not be read");
  }
  Reader reader(game.cards());
  Sight sight;
  reader.read_progress(in, sight.view.board);
  reader.read_board(in, sight.view.board, sight.tally);
  reader.read_piles(in, sight.view, sight.tally);
  if (!reader.ok()) return base::failure("a view has a number out of range");
  if (const auto flaw = flaw_in(game.cards(), sight.view)) {
    return base::failure("in a view, {}", *flaw);
  }
  return sight;
}

base::Result<Briefing> InvadersDecoder::decode_briefing(const Invaders& game, const View& view,
                                                        const std::string& bytes) {
  msg::Briefing in;
  Reader reader(game.cards());
  reader.require(in.ParseFromString(bytes));
  Briefing briefing{.prompt = reader.prompt(in.prompt()), .remaining = reader.sum(in.remaining())};
  for (const auto& each : in.offers()) {
    Offer offer{.option = reader.read(each.option()), .loses = each.loses()};
    if (each.has_attack_drain()) offer.attack_drain = reader.sum(each.attack_drain());
    briefing.offers.push_back(offer);
  }
  for (const auto& each : in.barred()) {
    briefing.barred.push_back(
        {.action = reader.read(each.action()),
         .obstacle = reader.up_to(Obstacle::AttackCalledOff, each.obstacle())});
  }
  if (!reader.ok()) return base::failure("a decision could not be read");
  if (const auto flaw = flaw_in(game.cards(), view, briefing)) {
    return base::failure("in a decision, {}", *flaw);
  }
  return briefing;
}

base::Result<std::optional<SeenEvent>> InvadersDecoder::decode_event(const Invaders& game,
                                                                     const std::string& bytes) {
  msg::Event in;
  Reader reader(game.cards());
  reader.require(in.ParseFromString(bytes));
  if (reader.ok() && in.kind() > msg::Event::Kind_MAX) return std::nullopt;
  SeenEvent event{.kind = reader.up_to(SeenEvent::Kind::Blocked, in.kind()),
                  .side = reader.side(in.side()),
                  .piece = reader.piece(in.piece()),
                  .amount = reader.sum(in.amount()),
                  .total = reader.sum(in.total())};
  if (in.has_card()) event.card = reader.card(in.card());
  if (in.has_zone()) event.zone = reader.zone(in.zone());
  if (in.has_strategy()) event.strategy = reader.strategy(in.strategy());
  if (in.has_blocker()) event.blocker = reader.card(in.blocker());
  if (!reader.ok()) return base::failure("an event could not be read");
  return event;
}

}  // namespace wire
