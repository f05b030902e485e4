#include "client/core/mars/game.hpp"

#include "client/core/mars/table.hpp"
#include "client/core/reel_of.hpp"
#include "common/base/text.hpp"
#include "common/mars/rules/following.hpp"
#include "common/mars/rules/seats.hpp"
#include "common/mars/text/names.hpp"
#include "common/wire/mars_codec.hpp"

namespace client {
namespace {

using namespace mars;
using wire::MarsCodec;

class MarsReel final : public ReelOf<MarsTable> {
 public:
  using ReelOf::ReelOf;

  std::unique_ptr<Table> table_at(std::size_t begin, std::size_t end,
                                  game::Viewer vantage) const override {
    auto table = std::make_unique<MarsTable>(opening());
    View& view = table->view;
    if (vantage) view.viewer = player_at(view.board.field.setup, *vantage);

    PerSide<Hand> hands;
    for (std::size_t index = 0; index < end; ++index) {
      const Event& event = events()[index];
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

}  // namespace

KnownGame mars_game() {
  return {Mars::kName,           kTitle, sides, ending, terms, open_table_as<MarsTable>,
          open_reel_as<MarsReel>};
}

}  // namespace client
