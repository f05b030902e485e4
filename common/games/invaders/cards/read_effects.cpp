#include "common/games/invaders/cards/read_effects.hpp"

#include <array>

namespace invaders {
namespace {

using toml_reader::Fields;
using toml_reader::Value;
using Pick = Selector::Pick;

constexpr auto kVerbs =
    base::enum_names<Verb>("draw", "drain", "discard", "recycle", "redraw", "destroy", "sacrifice",
                           "power", "tokens", "move", "damage", "repair", "ops", "plot");
constexpr auto kRules = base::enum_names<Lasting::Rule>(
    "boost", "power_per", "impervious", "cost", "no_play", "no_move", "no_damage", "no_repair",
    "no_prevention", "spare_deck", "counterattack", "win_at");
constexpr auto kWho = base::enum_names<Whose>("own", "enemy", "both");
constexpr auto kOneSide = base::enum_names<Whose>("own", "enemy");
constexpr auto kOwners = base::enum_names<Whose>("own", "enemy", "any");
constexpr auto kPlaces = base::enum_names<Where>("anywhere", "here", "chosen");
constexpr auto kZoneWords = base::enum_names<Where>("each", "here", "chosen");
constexpr auto kReaches = base::enum_names<Reach>("adjacent", "any");

// An effect may leave choices to a player. Lasting text and conditions only look at the board.
enum class Choices : std::uint8_t { None, Allowed };

void read_pick(Fields& fields, Selector& selector) {
  const std::optional<Value> pick = fields.required("pick");
  if (pick && pick->is_text()) {
    pick->one_of(std::array{std::string_view("each")});
  } else if (pick) {
    selector.pick = Pick::Some;
    selector.count = pick->integer(1, kMaxTargets);
    selector.chooser = fields.word("chooser", kOneSide, Whose::Own);
  }
  // Not in lasting text, where a power that depends on powers would have no answer.
  if (const auto power = fields.optional("max_power")) {
    selector.max_power = power->integer(-kMaxAmount, kMaxAmount);
  }
}

Selector read_selector(const std::optional<Value>& value, const CardSet& set, Choices choices) {
  Selector selector;
  if (!value) return selector;
  if (value->is_text()) {
    value->one_of(std::array{std::string_view("self")});
    return {.pick = Pick::Self};
  }
  value->table([&](Fields& fields) {
    if (choices == Choices::Allowed) read_pick(fields, selector);
    selector.of = fields.word("of", kOwners, Whose::Both);
    selector.in = fields.word("in", kPlaces, Where::Anywhere);
    selector.other = fields.flag("other");
    if (const auto tags = fields.optional("is")) selector.is = read_tags(*tags, set);
    if (choices == Choices::None && selector.in == Where::Chosen) {
      fields.reject("no zone is chosen for lasting text or for 'unless'");
    }
  });
  return selector;
}

int read_amount(Fields& fields, int min) {
  const std::optional<Value> value = fields.required("amount");
  const int amount = value ? value->integer(min, kMaxAmount) : 1;
  if (amount == 0) value->reject("an 'amount' of 0 does nothing");
  return amount;
}

void read_arguments(Fields& fields, const CardSet& set, Effect& effect) {
  const auto read_cards = [&] {
    effect.cards = read_selector(fields.required("cards"), set, Choices::Allowed);
  };
  switch (effect.verb) {
    case Verb::Draw:
    case Verb::Drain:
      effect.who = fields.word("who", kWho, Whose::Own);
      effect.amount = read_amount(fields, 1);
      break;
    case Verb::Discard:
      effect.who = fields.word("who", kOneSide, Whose::Own);
      effect.amount = read_amount(fields, 1);
      break;
    case Verb::Recycle:
    case Verb::Ops: effect.amount = read_amount(fields, 1); break;
    case Verb::Plot: effect.amount = read_amount(fields, -kMaxAmount); break;
    case Verb::Destroy:
    case Verb::Sacrifice: read_cards(); break;
    case Verb::Power:
    case Verb::Tokens:
      read_cards();
      effect.amount = read_amount(fields, -kMaxAmount);
      break;
    case Verb::Move:
      read_cards();
      effect.reach = fields.word("to", kReaches, Reach::Any);
      if (effect.cards->pick != Pick::Self && effect.cards->count != 1) {
        fields.reject("a move takes one card: \"self\", or pick = 1");
      }
      break;
    case Verb::Damage:
    case Verb::Repair:
      if (const auto zone = fields.required("zone")) effect.zone = zone->word(kZoneWords);
      effect.amount = read_amount(fields, 1);
      break;
    case Verb::Redraw:
    case Verb::Retaliate:
    case Verb::Snatch: break;
  }
}

// The word that says what a table is, and so which other keys it has.
template <class Enum, std::size_t N>
std::optional<Enum> read_kind(Fields& fields, std::string_view key,
                              const base::EnumArray<Enum, std::string_view, N>& names) {
  const std::optional<Value> value = fields.required(key);
  const std::optional<std::size_t> index = value ? value->one_of(names.values) : std::nullopt;
  if (index) return static_cast<Enum>(*index);
  fields.skip_the_rest();
  return std::nullopt;
}

bool needs_a_place(const std::optional<Selector>& cards) {
  return cards && (cards->pick == Pick::Self || cards->in == Where::Here);
}

Effect read_effect(const Value& table, const CardSet& set, Speaker speaker) {
  Effect effect;
  table.table([&](Fields& fields) {
    const std::optional<Verb> verb = read_kind(fields, "do", kVerbs);
    if (!verb) return;
    effect.verb = *verb;
    read_arguments(fields, set, effect);
    if (const auto unless = fields.optional("unless")) {
      effect.unless = read_selector(unless, set, Choices::None);
    }
  });
  if (speaker == Speaker::OneShot &&
      (effect.zone == Where::Here || needs_a_place(effect.cards) || needs_a_place(effect.unless))) {
    table.reject(R"(a one-shot is in no zone, so it cannot say "here" or "self")");
  }
  return effect;
}

}  // namespace

Tags read_tags(const Value& list, const CardSet& set) {
  const std::vector<std::string_view> names(set.tag_names.begin(), set.tag_names.end());
  Tags tags;
  for (const Value& item : list.list(kMaxTags)) {
    if (const auto index = item.one_of(names)) tags |= Tags(static_cast<Tag>(*index));
  }
  return tags;
}

Script read_script(const Value& list, const CardSet& set, Speaker speaker) {
  Script script;
  for (const Value& item : list.list(kMaxEffects)) {
    script.push_back(read_effect(item, set, speaker));
  }
  if (std::ranges::count_if(script, &Effect::picks_cards) > 1) {
    list.reject("only one effect in a list may pick cards");
  }
  const auto moves = std::ranges::count(script, Verb::Move, &Effect::verb);
  const bool chooses_zone = std::ranges::any_of(script, &Effect::needs_chosen_zone);
  if (moves > (chooses_zone ? 0 : 1)) {
    list.reject("a list of effects names one zone: where one card moves to, or a \"chosen\" one");
  }
  return script;
}

Lasting read_lasting(const Value& table, const CardSet& set, Side side) {
  using enum Lasting::Rule;
  Lasting lasting;
  table.table([&](Fields& fields) {
    const std::optional<Lasting::Rule> kind = read_kind(fields, "rule", kRules);
    if (!kind) return;
    const Lasting::Rule rule = lasting.rule = *kind;
    if (rule == Boost || rule == PowerPer || rule == Cost || rule == WinAt) {
      lasting.amount = read_amount(fields, rule == WinAt ? 1 : -kMaxAmount);
    }
    if (rule == Boost || rule == PowerPer || rule == Impervious || rule == NoMove) {
      lasting.cards = read_selector(fields.required("cards"), set, Choices::None);
    }
    if (rule == Impervious || rule == Cost || rule == NoPlay) {
      if (const auto tags = fields.optional("to")) lasting.to = read_tags(*tags, set);
    }
    if (rule == Cost) lasting.who = fields.word("who", kWho, Whose::Own);
    if (rule == Counterattack && side == Side::Invader) {
      fields.reject("only Mankind can counterattack");
    }
  });
  return lasting;
}

}  // namespace invaders
