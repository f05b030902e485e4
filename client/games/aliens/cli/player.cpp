#include "client/games/aliens/cli/player.hpp"

#include "client/core/wording.hpp"
#include "client/games/aliens/cli/map_text.hpp"
#include "client/games/aliens/cli/menu.hpp"
#include "client/games/aliens/cli/table_text.hpp"
#include "common/base/text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace aliens;
using client::AliensModel;

// Translators: what stands before each colon is typed, and stays as it is.
constexpr Phrase kHelp(
    "/point SQUARE: show the others a square\n"
    "/cover, /back: have a bot play your seat while you watch; take it back\n"
    "/cover NAME: have a bot play for someone who is away or holds up play\n"
    "/leave: during a match, leave your seat to a bot until you resume\n"
    "SQUARE, NAME: move there; pick that character\n"
    "done: end the activation, or pass\n"
    "kit, kit NAME, options: list the changes of cards, or every option\n"
    "table, squad, enemies, hands, goals, places: describe that\n"
    "map: draw the whole map, with its key\n"
    "map off, map on: stop, or start again, drawing it unasked\n"
    "square SQUARE: what is there, and whom it can see\n"
    "card NAME, rules WORD: look it up");

const AliensModel& table_of(const client::TableClient& table_client) {
  return *table_client.model_as<AliensModel>();
}

void tell_change(std::ostream& out, std::string& last, const std::string& text) {
  if (std::exchange(last, text) != text) out << text;
}

// The log leaves out steps, since a window shows them.
std::string moves_text(const AliensModel& table) {
  Characters moved;
  for (const Event& event : table.latest_events) {
    if (event.kind == Happened::Stepped) moved.add(event.character);
  }
  std::string text;
  for (const CharacterId id : moved& table.position().on_board()) {
    text +=
        tr("{} is now at {}.", table.content()[id].name, square_name(table.field()[id].square)) +
        "\n";
  }
  return text;
}

// Most of these are over too soon to be worth a line.
bool is_brief(Prompt prompt) {
  return prompt == Prompt::Window || prompt == Prompt::RollWindow || prompt == Prompt::Ability ||
         prompt == Prompt::FullAuto || prompt == Prompt::Activate || prompt == Prompt::Command;
}

}  // namespace

void AliensPlayer::follow(const client::TableClient& table_client) {
  if (table_client.table() == nullptr) return;
  const Position position = table_of(table_client).position();
  for (const client::Pointer& pointer : table_client.pointers()) {
    if (pointer.serial <= pointers_shown_) continue;
    pointers_shown_ = pointer.serial;
    if (std::to_underlying(pointer.place) >= kSquares) continue;
    const auto square = static_cast<Square>(pointer.place);
    if (!position.map().plan().contains(x_of(square), y_of(square))) continue;
    const std::string name = client::name_of(table_client.session().roster().at(pointer.seat));
    out() << tr("{} points at a square.", name) << ' ' << square_text(position, square)
          << std::flush;
  }
}

void AliensPlayer::prompt(const client::TableClient& table_client) {
  const AliensModel& table = table_of(table_client);
  if (std::exchange(updates_, table.updates) != table.updates)
    out() << moves_text(table) << std::flush;
  if (!table.seat()) return;
  if (table.field().phase != Phase::SetUp) {
    briefing_.clear();
  } else {
    round_.reset();
    tell_change(out(), briefing_, briefing_text(table.position()));
  }
  const std::optional<Ask>& asking = table.view.board.flow.asking;
  if (table_client.is_asking()) {
    ask(table);
  } else if (asking && !table.view.is_asked()) {
    asked_.reset();
    if (!is_brief(asking->prompt))
      tell_change(out(), waiting_, waiting_text(table.position()) + "\n");
  }
  out().flush();
}

void AliensPlayer::ask(const AliensModel& table) {
  if (std::exchange(asked_, table.view) == table.view) return;
  waiting_.clear();
  out() << '\n';
  set_the_scene(table);
  out() << Menu(table).question();
}

void AliensPlayer::set_the_scene(const AliensModel& table) {
  const Position position = table.position();
  const Field& field = table.field();
  const Ask open = position.flow.asking.value_or(Ask{});
  if (field.phase == Phase::Marines && std::exchange(round_, field.round) != field.round) {
    out() << table_text(position);
  }

  if (open.prompt == Prompt::NextMission) out() << lines(campaign_lines(position));
  if (open.prompt == Prompt::ChooseHero) has_drawn_all_ = false;
  if (draws_maps_) draw_map(table, open);
  if (open.prompt == Prompt::Prepare) out() << squad_text(position);
}

// Whenever a square is asked for, unless nothing on it has changed.
void AliensPlayer::draw_map(const AliensModel& table, const Ask& open) {
  const Position position = table.position();
  const Menu menu(table);
  std::optional<Square> around;
  if (open.prompt == Prompt::Prepare) {
    around = position.mission().start.front();
  } else if (open.task.character && menu.offers_a_move()) {
    around = table.field()[*open.task.character].square;
  } else if (open.prompt != Prompt::PlaceSentry) {
    return;
  }
  const std::string part = map_text(position, menu.marks(), around);
  if (std::exchange(scene_, part) == part) return;
  out() << (std::exchange(has_drawn_all_, true) ? part
                                                : map_text(position, menu.marks()) + map_key());
}

std::optional<std::string> AliensPlayer::reply_to(const client::MatchModel& table,
                                                  std::string_view line) {
  const Query query(line);
  if (query.what == "map" && (query.words == "on" || query.words == "off")) {
    draws_maps_ = query.words == "on";
    return (draws_maps_ ? tr("The map will be drawn whenever you can move.")
                        : tr("The map will be drawn only when you ask for it.")) +
           "\n";
  }
  return cli::look_up(*table.as<AliensModel>(), line);
}

std::optional<game::OptionIndex> AliensPlayer::read_answer(const client::MatchModel& model,
                                                           std::string_view line) {
  const Query query(line);
  if (query.what == "move" && square_named(query.words)) line = query.words;
  const AliensModel& table = *model.as<AliensModel>();
  const Menu menu(table);
  const Menu::Offers meant = menu.meant_by(line);
  const bool names_a_square = square_named(base::trimmed(line)).has_value();
  if (meant.size() > 1 || (!meant.empty() && names_a_square && meant.front()->sentry_shots > 0)) {
    // Nobody is to walk into a gun's fire unwarned.
    out() << tr("Type the number of the one that you want.") << '\n' << menu.list(meant);
  } else if (!meant.empty()) {
    asked_.reset();
    return table.index_of(meant.front()->option);
  } else if (base::trimmed(line).empty()) {
    out() << menu.question();
  } else if (names_a_square) {
    out() << tr("That square is not on offer now. 'map' marks any that are.") << '\n';
  } else if (!look_up(table, line)) {
    out() << tr("Type an option's number, 'table', 'map', or /help.") << '\n';
  }
  out().flush();
  return std::nullopt;
}

game::OptionIndex AliensPlayer::place_of(const client::MatchModel& table,
                                         game::OptionIndex option) const {
  const AliensModel& model = *table.as<AliensModel>();
  return Menu(model).place_of(model.option_at(option));
}

std::optional<base::Result<client::Command>> AliensPlayer::command(const client::MatchModel& table,
                                                                   std::string_view line) const {
  const Query query(line);
  if (query.what != "/point") return std::nullopt;
  const base::Result<Square> square = square_on(table.as<AliensModel>()->position(), query.words);
  if (!square) return std::unexpected(square.error() + ".");
  return client::PointAt{client::Place{std::to_underlying(*square)}};
}

std::string AliensPlayer::help() const { return std::string(kHelp); }

}  // namespace cli
