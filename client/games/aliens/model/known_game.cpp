#include "client/games/aliens/model/known_game.hpp"

#include "client/core/replay_timeline_of.hpp"
#include "client/games/aliens/model/model.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"

namespace client {
namespace {

using namespace aliens;
using wire::AliensCodec;

// A campaign has tens of thousands of events, so each is narrated only once, and a table is made
// from the last field that was kept.
class AliensTimeline final : public ReplayTimelineOf<AliensModel> {
 public:
  using ReplayTimelineOf::ReplayTimelineOf;

  bool add(const std::string& open, const std::string& own) override {
    const std::size_t before = size();
    if (!ReplayTimelineOf::add(open, own)) return false;
    if (size() == before) return true;

    const Content& content = opening().content();
    const Event& event = events().back();
    if (!wire::fits(content, field_, event)) return false;
    follow(content, field_, event);
    std::optional<LogLine> line = narrate(content, field_, event, names());
    if (line && log_.size() < kMaxLogLines) log_.push_back(std::move(*line));
    lines_after_.push_back(static_cast<std::uint32_t>(log_.size()));
    if (size() % kEventsBetweenFields == 0) fields_.push_back(field_);
    return true;
  }

  std::unique_ptr<MatchModel> table_at(std::size_t begin, std::size_t end,
                                       game::Viewer vantage) const override {
    auto table = std::make_unique<AliensModel>(opening());
    const std::span<const Event> told = std::span(events()).first(end);
    Field& field = table->view.board.field;
    field = fields_[end / kEventsBetweenFields];
    for (const Event& event : told.last(end % kEventsBetweenFields)) {
      follow(table->content(), field, event);
    }
    table->view.viewer = vantage;
    table->log.assign(log_.begin(), log_.begin() + static_cast<std::ptrdiff_t>(lines_after_[end]));
    table->latest_events.assign(told.begin() + static_cast<std::ptrdiff_t>(begin), told.end());
    return table;
  }

 private:
  static constexpr std::size_t kEventsBetweenFields = 256;

  Field field_ = opening().field();
  std::vector<Field> fields_{field_};
  std::vector<LogLine> log_;
  std::vector<std::uint32_t> lines_after_{0};  // each number of events
};

std::vector<KnownGame::Side> sides() {
  return {{.code = kMarines, .label = tr("Marines"), .wins = tr("The marines win")},
          {.code = kAliens,
           .label = tr_in("side", "Aliens"),
           .wins = tr("The aliens win"),
           .has_seats = false}};
}

std::optional<std::string> ending(std::string_view code) {
  if (code == kCampaignComplete) return tr("The campaign is complete.");
  return ending_text_of<kEndingCodes, ending_text>(code);
}

std::vector<std::string> terms(const std::string& encoded) {
  const Setup setup = AliensCodec::decode_setup(encoded).value_or(Setup{});
  std::vector all{setup.mission ? tr("{}, mission {}", kTitle, std::to_underlying(*setup.mission))
                                : tr("{}, the campaign", kTitle),
                  tr_n("{} player", "{} players", setup.players)};
  if (setup.is_gentle && setup.mission) all.push_back(tr("fewer aliens"));
  if (setup.asks_ties) all.push_back(tr("the leader settles ties"));
  return all;
}

Variants variants(const Seating& seating) {
  const Setup setup = AliensCodec::decode_setup(seating.settings.setup).value_or(Setup{});
  Variants variants{.word = "scenario", .label = tr("Mission")};
  const base::Result<Aliens> rules = game::with_content<Aliens>(seating.content);
  if (!rules) return variants;
  const auto add = [&](std::optional<MissionId> mission, std::string word, std::string label) {
    Setup other = setup;
    other.mission = mission;
    if (!rules->check_setup(other)) return;
    if (other == setup) variants.current = variants.all.size();
    variants.all.push_back({std::move(word), std::move(label), AliensCodec::encode(other)});
  };
  for (const MissionId id : rules->content().mission_ids()) {
    const std::string number = std::to_string(std::to_underlying(id));
    add(id, number, number);
  }
  add(std::nullopt, "campaign", tr("Campaign"));
  return variants;
}

}  // namespace

KnownGame aliens_game() {
  return {.name = Aliens::kName,
          .title = kTitle,
          .sides = sides,
          .ending_text = ending,
          .terms = terms,
          .variants = variants,
          .open = open_model_as<AliensModel>,
          .timeline = open_timeline_as<AliensTimeline>};
}

}  // namespace client
