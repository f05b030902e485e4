#include "common/games/aliens/content/reading.hpp"

namespace aliens {
namespace {

constexpr int kHighestRank = 3;
constexpr int kSlots = 4;  // A2.4
constexpr int kEquipmentSlots = 2;

Discount read_discount(Fields& fields, const Content& content) {
  Discount discount{.amount = fields.integer("amount", 1, kMaxAmount)};
  const std::optional<Value> name = fields.required("weapon");
  if (const auto card = name ? read_reference<CardId>(*name, content.cards) : std::nullopt) {
    discount.weapon = *card;
    const std::optional<Weapon>& weapon = content[*card].weapon;
    if (!weapon || weapon->attack_cost < discount.amount) {
      fields.reject(fmt::format("{} has no attack that costs so much", content[*card].name));
    }
  }
  return discount;
}

Side read_side(const std::optional<Value>& value, bool has_rank, const Content& content) {
  Side side;
  if (!value) return side;
  value->table([&](Fields& fields) {
    // A roll of 10 kills whatever the Defense (A7.7).
    const Stats highest{{kMaxSpeed, kDieFaces, kDieFaces, kDieFaces - 1, kDieFaces - 1}};
    for (const Stat stat : base::IdSet<Stat>::first(kStatCodes.values.size())) {
      const int lowest = stat == Stat::Melee ? 0 : 1;
      side.stats[stat] = fields.integer(kStatCodes[stat], lowest, highest[stat]);
    }
    side.rank = fields.integer("rank", 0, kHighestRank, 0);
    if (has_rank != (side.rank > 0)) {
      fields.reject("a marine's hero side has a rank of 1 to 3, and no other side has one");
    }
    side.rest_bonus = fields.integer("rest_bonus", 0, kMaxAmount, 0);
    if (const auto discount = fields.optional("discount")) {
      discount->table([&](Fields& each) { side.discount = read_discount(each, content); });
    }
    for (const Value& ability : fields.list("abilities", kMaxAbilities)) {
      side.abilities.push_back(read_ability(ability));
    }
  });
  return side;
}

// A2.4 and A12.5.
bool fits_the_slots(std::span<const CardId> kit, const Content& content) {
  const auto count = [&](auto holds) {
    return std::ranges::count_if(kit, [&](CardId id) { return holds(content[id]); });
  };
  const auto weapons_with = [&](Keyword keyword) {
    return count([&](const Card& card) {
      return card.kind == CardKind::Weapon && card.weapon && card.weapon->has(keyword);
    });
  };
  const auto weapons = count([](const Card& card) { return card.kind == CardKind::Weapon; });
  const auto equipment = count([](const Card& card) { return card.kind == CardKind::Equipment; });
  const auto backups = weapons_with(Keyword::Backup);
  return weapons + equipment == std::ssize(kit) && equipment <= kEquipmentSlots &&
         weapons - backups <= 1 && backups + weapons_with(Keyword::Bulky) <= 1;
}

void read_kit(Fields& fields, Character& character, const Content& content) {
  for (const Value& item : fields.list("kit", kSlots)) {
    const std::optional<CardId> card = read_reference<CardId>(item, content.cards);
    if (!card) continue;
    character.kit.push_back(*card);
    auto wanted = std::ranges::count(character.kit, *card);
    for (const Character& other : content.characters)
      wanted += std::ranges::count(other.kit, *card);
    if (wanted > content[*card].copies) {
      item.reject(fmt::format("the kits need more copies of {}", content[*card].name));
    }
    if (character.guardian && content[*card].weapon) item.reject("a companion carries no weapon");
  }
  if (!fits_the_slots(character.kit, content)) {
    fields.reject(
        "a kit is at most a weapon, a backup (but none beside a bulky weapon) and two "
        "pieces of equipment");
  }
}

Character read_character(Fields& fields, const Content& content) {
  Character character{.name = fields.name(kMaxNameLength), .is_marine = !fields.flag("civilian")};
  if (const auto guardian = fields.optional("guardian")) {
    if (content.characters.empty()) {
      guardian->reject("a guardian is another character, who is listed earlier");
    } else {
      character.guardian = read_reference<CharacterId>(*guardian, content.characters);
    }
    if (!content.companions().empty()) guardian->reject("only one character may have a guardian");
  }
  character.hero = read_side(fields.required("hero"), character.is_marine, content);
  character.grunt = read_side(fields.required("grunt"), false, content);
  read_kit(fields, character, content);
  return character;
}

}  // namespace

void read_characters(Fields& file, Content& content) {
  read_named(file, "character", kMaxCharacters, content.characters,
             [&](Fields& fields) { return read_character(fields, content); });
  if (content.characters.empty()) file.reject("there is no [[character]]");

  // Or the squad could lose by equipping itself (A3.9).
  int spare = -kSlots * content.character_ids().count();
  for (const Card& card : content.cards) spare += card.copies;
  if (spare <= 0) {
    file.reject(
        fmt::format("the endurance deck needs more than {} cards for each character", kSlots));
  }
}

}  // namespace aliens
