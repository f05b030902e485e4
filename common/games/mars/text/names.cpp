#include "common/games/mars/text/names.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"

namespace mars {

std::string name_of(Square square) {
  return fmt::format("({},{})", column_of(square), row_of(square));
}

std::string name_of(Needs needs) { return fmt::format("{}+", std::to_underlying(needs)); }

std::string name_of(Zone zone) {
  constexpr auto kColours = phrases<Zone>(Phrase("the red zone"), Phrase("the blue zone"),
                                          Phrase("the green zone"), Phrase("the violet zone"));
  return zone < Zone::A ? std::string(kColours[zone]) : tr("zone {}", kZoneCodes[zone]);
}

std::string name_of(Weapon weapon) {
  constexpr auto kNames =
      phrases<Weapon>(Phrase("own weapon"), Phrase("home-made blaster"), Phrase("freeze pistol"));
  return std::string(kNames[weapon]);
}

int number_of(const Field& field, FigureId figure) {
  const Figures fighters = field.forces[Side::Martians] | field.forces[Side::Humans];
  const Figures alike = (fighters - field.unchosen).where([&](FigureId id) {
    return field.figures[id].profile == field.figures[figure].profile;
  });
  if (alike.count() < 2) return 0;
  return (alike & Figures::first(std::to_underlying(figure))).count() + 1;
}

std::string name_of(const Content& content, const Field& field, FigureId figure) {
  if (field.unchosen.contains(figure)) return tr("A hero");
  const std::string& name = content[field.figures[figure].profile].name;
  const int number = number_of(field, figure);
  return number == 0 ? name : fmt::format("{} {}", name, number);
}

std::string names_of(const Content& content, Profiles profiles) {
  std::vector<std::string> names;
  for (const ProfileId id : profiles) names.push_back(content[id].name);
  if (names.size() < 2) return names.empty() ? "" : names.front();
  return tr_in("figures", "{} or {}",
               fmt::format("{}", fmt::join(std::span(names).first(names.size() - 1), ", ")),
               names.back());
}

std::string pool_text(Pool pool) {
  return tr_n("{} die at {}", "{} dice at {}", pool.dice, name_of(pool.needs));
}

std::string percent(float chance) {
  // Translators: a chance, such as 60.4.
  return tr("{}%", fmt::format("{:.1f}", 100 * chance));
}

std::string winner_text(Side winner) {
  return winner == Side::Martians ? tr("The Martians win") : tr("The Humans win");
}

std::string ending_text(Ending ending) {
  switch (ending) {
    case Ending::Points: return tr("A side reached {} victory points.", kWinningPoints);
    case Ending::WipedOut: return tr("A side had no figure left on the board.");
    case Ending::Routed: return tr("A side was down to its last figure.");
    case Ending::Zones: return tr("A side held enough zones as the round ended.");
    case Ending::RoundLimit: return tr("Round {} ended, and victory points decided.", kLastRound);
  }
  std::unreachable();
}

}  // namespace mars
