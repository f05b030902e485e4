#include "common/games/mars/content/reading.hpp"

namespace mars {
namespace {

constexpr int kMaxStrikeDice = 10;
constexpr int kMaxBonus = 3;
constexpr int kMaxCopies = 12;

// In the order of Effect's alternatives.
enum class Verb : std::uint8_t {
  Strike,
  Boost,
  Dash,
  Fling,
  Scare,
  Reinforce,
  Hijack,
  Support,
  Ongoing,
  Collapse,
  Creature,
  Bystanders,
  ShockWave,
};
constexpr auto kVerbs = base::enum_names<Verb>("strike", "boost", "dash", "fling", "scare",
                                               "reinforce", "hijack", "support", "ongoing",
                                               "collapse", "creature", "bystanders", "shock_wave");
constexpr auto kAccuracies =
    base::enum_names<Accuracy>("random", "semi_random", "aimed", "from_an_edge");
constexpr auto kAreas = base::enum_names<Area>("single", "directed", "blast");
constexpr auto kAids = base::enum_names<Ongoing::Aid>("range", "nerve");

Strike read_attack(Fields& fields) {
  const std::optional<Value> needs = fields.required("needs");
  return {.dice = fields.integer("dice", 1, kMaxStrikeDice),
          .needs = needs ? read_needs(*needs) : Needs{kDieFaces},
          .pierces = fields.flag("pierces")};
}

Strike read_strike(Fields& fields) {
  Strike strike = read_attack(fields);
  strike.accuracy = fields.word("accuracy", kAccuracies, Accuracy::Random);
  strike.area = fields.word("area", kAreas, Area::Single);
  strike.needs_sight = fields.flag("needs_sight");
  if (strike.needs_sight && strike.accuracy != Accuracy::Aimed) {
    fields.reject("only an aimed strike can need sight");
  }
  return strike;
}

template <class Strength>
std::array<Strength, kLongestRow> read_strengths(Fields& fields, auto read_one) {
  std::array<Strength, kLongestRow> strengths{};
  const std::vector<Value> items = fields.list("strengths", kLongestRow);
  if (items.size() != kLongestRow) fields.reject("support has three strengths");
  for (std::size_t index = 0; index < items.size(); ++index) {
    strengths[index] = read_one(items[index]);
  }
  return strengths;
}

Support read_support(Fields& fields) {
  return {read_strengths<Strike>(fields, [](const Value& item) {
    Strike strike;
    item.table([&](Fields& each) { strike = read_strike(each); });
    return strike;
  })};
}

ProfileId read_figures_of_rank(Fields& fields, const Content& content, Rank rank) {
  const ProfileId profile = read_profile_name(fields.required("profile"), content);
  if (content[profile].rank != rank) fields.reject("that profile is of the wrong rank");
  return profile;
}

Effect read_effect(Fields& fields, Verb verb, const Content& content) {
  const auto squares = [&](int most) { return fields.integer("squares", 1, most); };
  const auto figures = [&] { return fields.integer("figures", 1, kMaxBonus); };
  switch (verb) {
    case Verb::Strike: return read_strike(fields);
    case Verb::Boost:
      return Boost{fields.word("test", kTestCodes, Test::Shoot),
                   fields.integer("dice", 1, kMaxBonus)};
    case Verb::Dash: return Dash{squares(2), fields.flag("rallies")};
    case Verb::Fling: return Fling{squares(kBoardWidth)};
    case Verb::Scare: return Scare{};
    case Verb::Reinforce:
      return Reinforce{read_figures_of_rank(fields, content, Rank::Soldier), figures()};
    case Verb::Hijack: return Hijack{};
    case Verb::Support: return read_support(fields);
    case Verb::Ongoing:
      return Ongoing{fields.word("aid", kAids, Ongoing::Aid::Range),
                     read_strengths<int>(
                         fields, [](const Value& item) { return item.integer(1, kMaxBonus); })};
    case Verb::Collapse: return Collapse{};
    case Verb::Creature: return Creature{squares(kBoardWidth), read_attack(fields)};
    case Verb::Bystanders:
      return Bystanders{read_figures_of_rank(fields, content, Rank::Civilian), figures()};
    case Verb::ShockWave: return ShockWave{squares(kBoardWidth)};
  }
  std::unreachable();
}

bool asks_nothing(const Strike& strike) {
  return strike.accuracy == Accuracy::FromAnEdge ||
         (strike.accuracy == Accuracy::Random && strike.area != Area::Directed);
}

Face read_face(const Value& value, const Content& content, bool is_event) {
  Face face;
  value.table([&](Fields& fields) {
    const std::optional<Value> does = fields.required("does");
    const Verb verb = does ? does->word(kVerbs) : Verb::Scare;
    face = {fields.name(kMaxNameLength), read_effect(fields, verb, content)};
    const auto* strike = std::get_if<Strike>(&face.effect);
    const bool suits_an_event = strike != nullptr ? asks_nothing(*strike) : verb >= Verb::Collapse;
    if (is_event && !suits_an_event) fields.reject("an event can leave nobody a choice");
    if (!is_event && verb >= Verb::Collapse) fields.reject("only an event can do that");
  });
  return face;
}

Card read_card(Fields& fields, const Content& content) {
  Card card{.copies = fields.integer("copies", 1, kMaxCopies)};
  if (const auto event = fields.optional("event")) {
    card.is_event = true;
    card.faces.values.fill(read_face(*event, content, true));
    return card;
  }
  for (const Side side : kSides) {
    const std::optional<Value> face = fields.required(kSideCodes[side]);
    if (face) card.faces[side] = read_face(*face, content, false);
  }
  return card;
}

}  // namespace

void read_cards(Fields& file, Content& content) {
  int all = 0;
  int support = 0;
  int plain = 0;
  for (const Value& item : file.list("card", kMaxDesigns)) {
    item.table([&](Fields& fields) { content.cards.push_back(read_card(fields, content)); });
  }
  for (const Card& card : content.cards) {
    const bool is_support = std::ranges::any_of(card.faces, is_laid_in_rows, &Face::effect);
    all += card.copies;
    support += is_support ? card.copies : 0;
    plain += is_support || card.is_event ? 0 : card.copies;
  }
  if (std::cmp_greater(all, kMaxDeckSize))
    file.reject(fmt::format("the deck may have {} cards, and it has {}", kMaxDeckSize, all));
  if (std::cmp_greater(support, kMaxSupportCards)) {
    file.reject(fmt::format("the deck may have {} support cards, and it has {}", kMaxSupportCards,
                            support));
  }
  // Or a side could draw events for ever.
  if (plain < 2 * kHandSize || 2 * plain < all) {
    file.reject("half of the deck, and two hands' worth, must be neither events nor support");
  }
}

}  // namespace mars
