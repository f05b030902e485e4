#include "common/games/aliens/content/reading.hpp"

namespace aliens {
namespace {

constexpr Verbs kArrivals{Verb::Blips, Verb::Facehugger};
constexpr auto kTunnelCode = base::enum_names<std::size_t>("tunnel");

// The mistake lists only the verbs that would do here.
Verb read_verb(Fields& fields, Verbs allowed) {
  const std::vector<Verb> verbs(allowed.begin(), allowed.end());
  std::vector<std::string_view> codes;
  codes.reserve(verbs.size());
  for (const Verb verb : verbs) codes.push_back(kVerbCodes[verb]);
  const std::optional<Value> does = fields.required("does");
  return verbs[does ? does->one_of(codes).value_or(0) : 0];
}

}  // namespace

Effect read_effect(Fields& fields, Verbs allowed) {
  Effect effect{.verb = read_verb(fields, allowed),
                .amount = static_cast<std::uint8_t>(fields.integer("amount", 1, kMaxAmount, 1))};
  if (const auto kind = fields.optional("on_reveal")) effect.on_reveal = kind->word(kCardKindCodes);
  if (const auto check = fields.optional("check")) {
    effect.check = check->word(kCheckCodes);
    if (!kRollVerbs.contains(effect.verb)) check->reject("only reroll and lower have a 'check'");
  }
  return effect;
}

Origin read_origin(const Value& value) {
  if (!value.is_text()) return static_cast<Origin>(value.integer(1, kMaxSpawnPoints) - 1);
  value.word(kTunnelCode);
  return Origin::Tunnel;
}

void read_origin(Fields& fields, Effect& effect) {
  const std::optional<Value> origin = fields.optional("at");
  if (!origin) return;
  effect.origin = read_origin(*origin);
  if (!kArrivals.contains(effect.verb)) origin->reject("only blips and facehugger have an 'at'");
}

Ability read_ability(const Value& value) {
  Ability ability;
  value.table([&](Fields& fields) {
    if (const auto when = fields.required("when")) ability.timing = when->word(kTimingCodes);
    ability.cost = fields.integer("cost", 0, kMaxAmount, 0);
    ability.is_optional = fields.flag("optional");
    const bool is_reroll = ability.timing == Timing::Roll;
    ability.effect = read_effect(fields, is_reroll ? Verbs{Verb::Reroll} : kBoons);
    if (is_reroll && ability.effect.on_reveal) fields.reject("a reroll cannot reveal a card");
    if (ability.timing == Timing::Action && ability.effect.verb == Verb::Act) {
      fields.reject("an action that gives actions would never end");
    }
  });
  return ability;
}

}  // namespace aliens
