#include "common/aliens/content/load.hpp"

#include "common/aliens/content/reading.hpp"
#include "common/base/encoding.hpp"
#include "common/base/files.hpp"

namespace aliens {
namespace {

constexpr std::size_t kMaxNameLength = 28;
constexpr int kFarthestTunnel = 20;

void read_tokens(Fields& fields, Content& content) {
  for (const Value& blip : fields.list("blips", kMaxBlips)) {
    content.blips.push_back(read_blip(blip));
  }
  if (content.blips.empty()) fields.reject("there must be at least one blip");
  content.sentry_step = read_number(fields, "sentry_step", 1, kSentryAmmunition);
  content.tunnel_distance = read_number(fields, "tunnel_distance", 1, kFarthestTunnel);
}

void read_content(Fields& file, Content& content) {
  if (!toml_reader::check_format(file, kContentFormat)) return;
  content.name = read_name(file);
  const std::optional<Value> tokens = file.optional("tokens");
  if (!tokens) {
    file.reject("there is no [tokens], so this is not content for Aliens");
    file.skip_the_rest();
    return;
  }
  tokens->table([&](Fields& fields) { read_tokens(fields, content); });
  read_cards(file, content);
  read_characters(file, content);
  read_tracker_cards(file, content);
  read_missions(file, read_boards(file), content);
}

}  // namespace

std::string read_name(Fields& fields) {
  const std::optional<Value> name = fields.required("name");
  return name ? name->text(kMaxNameLength) : "";
}

int read_number(Fields& fields, std::string_view key, int least, int most) {
  const std::optional<Value> value = fields.required(key);
  return value ? value->integer(least, most) : least;
}

BlipValue read_blip(const Value& value) {
  return static_cast<BlipValue>(value.integer(1, kMaxAmount));
}

base::Result<SharedContent> load_content(std::string_view toml, std::string_view origin) {
  auto content = std::make_shared<Content>();
  content->source = base::to_utf8(toml);
  if (content->source.size() > kMaxContentBytes) {
    return base::failure("{} is larger than the limit of {} bytes", origin, kMaxContentBytes);
  }
  const base::Result<void> valid = toml_reader::read(
      content->source, origin, [&](Fields& file) { read_content(file, *content); });
  if (!valid) return std::unexpected(valid.error());
  return content;
}

base::Result<SharedContent> load_content_file(const std::filesystem::path& path) {
  const base::Result<std::string> bytes = base::read_file(path, kMaxContentBytes);
  if (!bytes) return std::unexpected(bytes.error());
  return load_content(*bytes, path.string());
}

SharedContent bundled_content() {
  static const SharedContent bundled =
      load_content(embedded_content().front().bytes, "the bundled content").value();
  return bundled;
}

}  // namespace aliens
