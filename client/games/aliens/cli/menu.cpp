#include "client/games/aliens/cli/menu.hpp"

#include <fmt/format.h>

#include "client/cli/text_player.hpp"
#include "client/games/aliens/cli/table_text.hpp"
#include "common/base/text.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/text/state_text.hpp"

namespace cli {
namespace {

using namespace aliens;

enum class Part : std::uint8_t { Main, Kit, Squares };

Part part_of(Option option) {
  switch (option.kind()) {
    case Do::Equip:
    case Do::Unequip: return Part::Kit;
    case Do::Move:
    case Do::Step:
    case Do::Point:
    case Do::Place: return Part::Squares;
    default: return Part::Main;
  }
}

// What a newcomer needs in order to choose it, besides its name.
std::string gloss_of(const Position& position, Prompt prompt, Option option) {
  const Content& content = position.content;
  if (option.kind() == Do::Play) return effect_text(content[option.card()].effect);
  if (option.kind() == Do::Equip) return paragraph(card_lines(content[option.card()]));
  if (option.kind() == Do::Embark) {
    return paragraph(stakes_lines(position, content[option.mission()]));
  }
  if (option.kind() != Do::Pick) return "";
  const bool is_for_a_hero = prompt == Prompt::ChooseHero || prompt == Prompt::Promote;
  if (is_for_a_hero) return side_text(content, content[option.character()].hero);
  const bool stats_decide = prompt == Prompt::Bench || prompt == Prompt::Victim;
  return stats_decide ? stats_text(position, option.character())
                      : standing_text(position, option.character());
}

}  // namespace

Menu::Menu(const client::AliensModel& table) : position_(table.position()) {
  if (!table.briefing) return;
  for (const Part part : {Part::Main, Part::Kit, Part::Squares}) {
    for (const Offer& offer : table.briefing->offers) {
      if (part_of(offer.option) == part) offers_.push_back(&offer);
    }
  }
}

Menu::Offers Menu::where(const std::function<bool(Option)>& holds) const {
  Offers found = offers_;
  std::erase_if(found, [&](const Offer* offer) { return !holds(offer->option); });
  return found;
}

std::string Menu::question() const {
  return endurance_text(position_.field) + question_text(position_) + "\n" +
         list(where([](Option it) { return part_of(it) == Part::Main; })) + ways_to_answer();
}

std::string Menu::list(const Offers& offers) const {
  const Prompt prompt = position_.flow.asking.value_or(Ask{}).prompt;
  std::string text;
  for (const Offer* offer : offers) {
    const std::string stakes = stakes_text(*offer);
    const std::string gloss = gloss_of(position_, prompt, offer->option);
    std::string line = option_text(position_, offer->option);
    if (!stakes.empty()) line += fmt::format(" ({})", stakes);
    text += fmt::format("{}. {}\n", std::to_underlying(place_of(offer->option)) + 1,
                        gloss.empty() ? line : labelled(line, gloss));
  }
  return text;
}

std::string Menu::ways_to_answer() const {
  std::vector<std::string> ways;
  const auto last_of = [&](Do kind) -> std::optional<Option> {
    const Offers found = where([&](Option it) { return it.kind() == kind; });
    return found.empty() ? std::nullopt : std::optional(found.back()->option);
  };
  if (const std::optional<Option> move = last_of(Do::Move)) {
    ways.push_back(tr("To move, type a square, such as {}.", square_name(move->square())));
  }
  if (const std::optional<Option> step = last_of(Do::Step)) {
    ways.push_back(
        tr_n("The last move has {0} step left, which takes no action: type a square, "
             "such as {1}.",
             "The last move has {0} steps left, which take no action: type a square, "
             "such as {1}.",
             steps_for(position_, Do::Step), square_name(step->square())));
  }
  if (const std::optional<Option> point = last_of(Do::Point)) {
    ways.push_back(tr("Type a square, such as {}.", square_name(point->square())));
  }
  if (const std::optional<Option> place = last_of(Do::Place)) {
    ways.push_back(tr("To change places, type a name and a square, such as {} {}.",
                      position_.content[place->character()].name, square_name(place->square())));
  }
  if (last_of(Do::Equip) || last_of(Do::Place)) {
    // Translators: 'kit' is typed, and stays as it is.
    if (!kit(Query("")).empty()) ways.push_back(tr("To change cards, type 'kit' or 'kit NAME'."));
  }
  return lines(ways);
}

Menu::Offers Menu::kit(const Query& whose) const {
  return where([&](Option it) {
    return part_of(it) == Part::Kit && whose.matches(position_.content[it.character()].name);
  });
}

Marks Menu::marks() const {
  Marks marks;
  for (const Offer* offer : offers_) {
    const Option option = offer->option;
    // A gun may go anywhere, which is not worth showing.
    if (part_of(option) != Part::Squares || option.kind() == Do::Point) continue;
    (offer->sentry_shots > 0 ? marks.under_fire : marks.within_reach).add(option.square());
  }
  return marks;
}

bool Menu::offers_a_move() const {
  return !where([](Option it) { return it.kind() == Do::Move || it.kind() == Do::Step; }).empty();
}

Menu::Offers Menu::meant_by(std::string_view line) const {
  const Query typed(line);
  const auto number =
      typed.words.empty() ? option_numbered(typed.what, offers_.size()) : std::nullopt;
  if (number) return {offers_[std::to_underlying(*number)]};
  if (typed.is("done")) return where([](Option it) { return it == Do::Done || it == Do::Pass; });
  if (typed.is("aim")) return where([](Option it) { return it == Do::Aim; });
  if (typed.is("rest")) return where([](Option it) { return it == Do::Rest; });

  const auto is_named = [&](Option it) {
    const std::string name = base::lower_case(position_.content[it.character()].name);
    return typed.what.size() > 1 && name.starts_with(typed.what);
  };
  return where([&](Option it) {
    if (it.kind() == Do::Pick) return typed.words.empty() && is_named(it);
    if (part_of(it) != Part::Squares) return false;
    if (typed.words.empty()) return it.square() == square_named(typed.what);
    return it.kind() == Do::Place && it.square() == square_named(typed.words) && is_named(it);
  });
}

game::OptionIndex Menu::place_of(Option option) const {
  const auto found = std::ranges::find(offers_, option, &Offer::option);
  return static_cast<game::OptionIndex>(found - offers_.begin());
}

}  // namespace cli
