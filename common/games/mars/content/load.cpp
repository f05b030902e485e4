#include "common/games/mars/content/load.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "common/games/mars/content/reading.hpp"
#include "common/toml/content_format.hpp"

namespace mars {
namespace {

constexpr int kLongestRange = 20;
constexpr int kMaxCountersOfAKind = 20;
constexpr auto kRankCodes = base::enum_names<Rank>("soldier", "hero", "civilian");
constexpr auto kBuildCodes = base::enum_names<Build>("ordinary", "oversized", "vehicle");

Gun read_gun(const Value& shoot, Fields& fields) {
  Gun gun{.needs = read_needs(shoot)};
  const std::optional<Value> range = fields.required("range");
  const std::vector<Value> ends = range ? range->list(2) : std::vector<Value>();
  if (ends.size() == 2) {
    gun.shortest = ends[0].integer(1, kLongestRange);
    gun.longest = ends[1].integer(gun.shortest, kLongestRange);
  } else if (range) {
    range->reject("a range is two numbers, such as [1, 4]");
  }
  return gun;
}

Profile read_profile(Fields& fields) {
  Profile profile{.name = fields.name(kMaxNameLength),
                  .side = fields.word("side", kSideCodes, Side::Humans),
                  .rank = fields.word("rank", kRankCodes, Rank::Soldier),
                  .build = fields.word("build", kBuildCodes, Build::Ordinary),
                  .survive = Needs{kDieFaces},
                  .heroic_points = fields.integer("heroic_points", 0, kMaxHeroicPoints, 0)};
  for (const Value& skill : fields.list("skills", kSkillCodes.values.size())) {
    profile.skills.add(skill.word(kSkillCodes));
  }
  if (const auto shoot = fields.optional("shoot")) profile.gun = read_gun(*shoot, fields);
  if (profile.gun) profile.gun->freezes = profile.skills.contains(Skill::Freeze);
  if (const auto fight = fields.optional("fight")) profile.fight = read_needs(*fight);
  if (const auto survive = fields.required("survive")) profile.survive = read_needs(*survive);
  if ((profile.rank == Rank::Civilian) != profile.skills.contains(Skill::ScaredCivilian)) {
    fields.reject("civilians, and nobody else, have the skill scared_civilian");
  }
  return profile;
}

void read_profiles(Fields& file, Content& content) {
  for (const Value& item : file.list("profile", kMaxProfiles)) {
    item.table([&](Fields& fields) {
      Profile profile = read_profile(fields);
      if (std::ranges::count(content.profiles, profile.name, &Profile::name) > 0) {
        fields.reject(fmt::format("there are two profiles called '{}'", profile.name));
      }
      content.profiles.push_back(std::move(profile));
    });
  }
}

void read_counters(Fields& fields, Content& content) {
  content.counters[Side::Martians] = fields.integer("critters", 0, kMaxCountersOfAKind);
  content.counters[Side::Humans] = fields.integer("artefacts", 0, kMaxCountersOfAKind);
  if (content.counters[Side::Martians] + content.counters[Side::Humans] < kCountersUsed) {
    fields.reject(fmt::format("there must be at least {} counters", kCountersUsed));
  }
}

void read_content(Fields& file, Content& content) {
  if (!toml_reader::check_format(file, kContentFormat)) return;
  content.name = file.name(kMaxNameLength);
  read_profiles(file, content);
  if (content.profiles.empty()) {
    file.reject(
        "there is no [[profile]] and no 'extends', so this is not content for Mars Attacks");
    file.skip_the_rest();
    return;
  }
  if (const auto counters = file.required("counters")) {
    counters->table([&](Fields& fields) { read_counters(fields, content); });
  }
  read_cards(file, content);
  read_scenarios(file, content);
}

bool is_face(std::string_view key) { return key == "martians" || key == "humans"; }

toml_reader::ContentFormat<Content> content_format() {
  return {.bundled = {.name = "bundled",
                      .utf8 = embedded_content().front().bytes,
                      .removable = "card",
                      .inner_tables = {.is_merged = is_face, .kind_key = "does"}},
          .max_bytes = kMaxContentBytes,
          .read = read_content};
}

}  // namespace

Needs read_needs(const Value& value) { return static_cast<Needs>(value.integer(2, kDieFaces)); }

ProfileId read_profile_name(const std::optional<Value>& value, const Content& content) {
  std::vector<std::string_view> names;
  names.reserve(content.profiles.size());
  for (const Profile& profile : content.profiles) names.emplace_back(profile.name);
  return static_cast<ProfileId>(value ? value->one_of(names).value_or(0) : 0);
}

base::Result<SharedContent> load_content(std::string_view toml, std::string_view origin) {
  return content_format().load(toml, origin);
}

base::Result<SharedContent> load_content_file(const std::filesystem::path& path) {
  return content_format().load_file(path);
}

SharedContent bundled_content() {
  static const SharedContent bundled =
      load_content(embedded_content().front().bytes, "the bundled content").value();
  return bundled;
}

}  // namespace mars
