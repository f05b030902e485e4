#include "common/games/aliens/content/load.hpp"

#include "common/games/aliens/content/reading.hpp"
#include "common/toml/content_format.hpp"

namespace aliens {
namespace {

constexpr int kFarthestTunnel = 20;

void read_tokens(Fields& fields, Content& content) {
  for (const Value& blip : fields.list("blips", kMaxBlips)) {
    content.blips.push_back(read_blip(blip));
  }
  if (content.blips.empty()) fields.reject("there must be at least one blip");
  content.sentry_step = fields.integer("sentry_step", 1, kSentryAmmunition);
  content.tunnel_distance = fields.integer("tunnel_distance", 1, kFarthestTunnel);
}

void read_content(Fields& file, Content& content) {
  if (!toml_reader::check_format(file, kContentFormat)) return;
  content.name = file.name(kMaxNameLength);
  const std::optional<Value> tokens = file.optional("tokens");
  if (!tokens) {
    file.reject("there is no [tokens] and no 'extends', so this is not content for Aliens");
    file.skip_the_rest();
    return;
  }
  tokens->table([&](Fields& fields) { read_tokens(fields, content); });
  read_cards(file, content);
  read_characters(file, content);
  read_tracker_cards(file, content);
  read_missions(file, read_boards(file), content);
}

toml_reader::ContentFormat<Content> content_format() {
  return {
      .bundled = {.name = "bundled",
                  .utf8 = embedded_content().front().bytes,
                  .removable = "card",
                  .inner_tables = {.is_merged = [](std::string_view key) { return key != "goals"; },
                                   .kind_key = "does"}},
      .max_bytes = kMaxContentBytes,
      .read = read_content};
}

}  // namespace

BlipValue read_blip(const Value& value) {
  return static_cast<BlipValue>(value.integer(1, kMaxAmount));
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

}  // namespace aliens
