#include "client/core/mars/game.hpp"

#include "client/core/mars/table.hpp"
#include "common/base/text.hpp"
#include "common/mars/rules/following.hpp"
#include "common/mars/rules/seats.hpp"
#include "common/mars/text/names.hpp"
#include "common/wire/mars_codec.hpp"

namespace client {
namespace {

using namespace mars;
using wire::MarsCodec;

class MarsReel final : public Reel {
 public:
  explicit MarsReel(MarsTable opening) : opening_(std::move(opening)) {}

  bool add(const std::string& open, const std::string& own) override {
    const auto to_all = MarsCodec::decode_event(opening_.game, open);
    const auto to_one = MarsCodec::decode_event(opening_.game, own);
    if (!to_all || !to_one) return false;
    if (*to_all && *to_one) {
      events_.push_back(
          {.open = **to_all, .secret = (*to_all)->card ? std::nullopt : (*to_one)->card});
    }
    return true;
  }

  std::size_t seats() const override { return seat_count(opening_.field().setup); }
  std::size_t size() const override { return events_.size(); }
  bool begins_a_turn(std::size_t event) const override {
    return events_[event].open.kind == SeenEvent::Kind::TurnBegan;
  }

  std::unique_ptr<Table> table_at(std::size_t begin, std::size_t end,
                                  game::Viewer vantage) const override {
    auto table = std::make_unique<MarsTable>(opening_);
    View& view = table->view;
    if (vantage) view.viewer = player_at(view.board.field.setup, *vantage);

    PerSide<Hand> hands;
    for (std::size_t index = 0; index < end; ++index) {
      const Event& event = events_[index];
      const Side side = event.open.side;
      const SeenEvent seen = redact(event, view.side().value_or(side));
      follow(hands[side], redact(event, side));
      follow(table->content(), view.board.field, seen);
      if (auto line = narrate(table->content(), view.board.field, seen)) {
        table->log.push_back(std::move(*line));
      }
      if (index >= begin) table->latest_events.push_back(seen);
    }
    if (view.viewer) view.hand = hands[view.viewer->side];
    if (!view.viewer) table->open_hands = hands;
    return table;
  }

 private:
  MarsTable opening_;
  std::vector<Event> events_;
};

std::vector<KnownGame::Side> sides() {
  std::vector<KnownGame::Side> all;
  all.reserve(kSides.size());
  for (const Side side : kSides) {
    all.push_back({kSideCodes[side], std::string(kSideLabels[side]), winner_text(side),
                   base::capitalised(tr("{} win the series.", kSideNames[side]))});
  }
  return all;
}

std::optional<std::string> ending(std::string_view code) {
  const std::optional<Ending> found = kEndingCodes.find(code);
  return found ? std::optional(ending_text(*found)) : std::nullopt;
}

std::vector<std::string> terms(const std::string& encoded) {
  const Setup setup = MarsCodec::decode_setup(encoded).value_or(Setup{});
  std::vector all{tr("{}, scenario {}", kTitle, std::to_underlying(setup.scenario))};
  if (seat_count(setup) > kSides.size()) {
    all.push_back(
        tr("{} against {}", seats_of(setup, Side::Martians), seats_of(setup, Side::Humans)));
  }
  return all;
}

base::Result<std::unique_ptr<Table>> open(const Seating& seating) {
  base::Result<MarsTable> table = MarsTable::open(seating);
  if (!table) return std::unexpected(table.error());
  return std::make_unique<MarsTable>(std::move(*table));
}

base::Result<std::unique_ptr<Reel>> reel(const Seating& seating) {
  base::Result<MarsTable> opening = MarsTable::open(seating);
  if (!opening) return std::unexpected(opening.error());
  return std::make_unique<MarsReel>(std::move(*opening));
}

}  // namespace

KnownGame mars_game() { return {Mars::kName, kTitle, sides, ending, terms, open, reel}; }

}  // namespace client
