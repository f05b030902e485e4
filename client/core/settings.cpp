#include "client/core/settings.hpp"

#include "client/core/games.hpp"
#include "common/platform/files.hpp"
#include "common/toml/reader.hpp"
#include "common/wire/protocol.hpp"

namespace client {
namespace {

constexpr std::size_t kMaxSettingsBytes = 64 * wire::kKibibyte;
constexpr std::size_t kMaxAddressLength = 270;
constexpr std::size_t kMaxLevelLength = 24;
// So that its line is short enough, even if escaped.
constexpr std::size_t kMaxStoredPathBytes = 400;
constexpr int kMaxPaceMs = 10'000;

std::string side_in(const toml_reader::Value& value) {
  std::vector<std::string_view> codes = known_game(GameId::Headline).playable_sides();
  codes.push_back(kByLot);
  return std::string(codes[value.one_of(codes).value_or(0)]);
}

std::string game_in(const toml_reader::Value& value) {
  std::vector<std::string_view> names;
  for (const KnownGame& each : known_games()) names.push_back(each.name);
  return std::string(names[value.one_of(names).value_or(0)]);
}

game::Level level_in(const toml_reader::Value& value) {
  const base::Result<game::Level> level = game::Level::parse(value.text(kMaxLevelLength));
  if (!level) value.reject(level.error());
  return level.value_or(game::Level{});
}

void read(toml_reader::Fields& file, Settings& settings) {
  if (!toml_reader::check_format(file, kSettingsFormat)) return;
  if (const auto name = file.optional("name")) settings.name = name->text(wire::kMaxNameLength);
  if (const auto game = file.optional("game")) settings.game = game_in(*game);
  if (const auto side = file.optional("side")) settings.side = side_in(*side);
  if (const auto level = file.optional("level")) settings.level = level_in(*level);
  if (const auto port = file.optional("host_port")) {
    settings.host_port = static_cast<wire::Port>(port->integer(0, UINT16_MAX));
  }
  if (const auto address = file.optional("host_address")) {
    settings.host_address = address->text(kMaxAddressLength);
  }
  if (const auto server = file.optional("server")) {
    settings.server = server->text(kMaxAddressLength);
  }
  if (const auto club = file.optional("club")) settings.club = club->text(kMaxAddressLength);
  if (const auto pace = file.optional("pace_ms")) {
    settings.pace = std::chrono::milliseconds(pace->integer(0, kMaxPaceMs));
  }
  for (const toml_reader::Value& each : file.list("recent_servers", kMaxRecentServers)) {
    settings.recent_servers.push_back(each.text(kMaxAddressLength));
  }
  for (const toml_reader::Value& each : file.list("recent_card_sets", kMaxRecentCardSets)) {
    settings.recent_card_sets.push_back(each.text(kMaxStoredPathBytes));
  }
  if (const auto language = file.optional("language"))
    settings.language = language->word(kLanguageCodes);
  if (const auto volume = file.optional("volume")) {
    settings.volume = static_cast<Percent>(volume->integer(0, 100));
  }
  if (const auto scale = file.optional("scale")) {
    settings.scale = static_cast<Percent>(
        scale->integer(std::to_underlying(kSmallestScale), std::to_underlying(kLargestScale)));
  }
  settings.text_size = file.word("text_size", kTextSizeCodes, TextSize::Normal);
  if (const auto music = file.optional("music")) settings.music = music->flag();
  if (const auto follow = file.optional("grunts_follow")) settings.grunts_follow = follow->flag();
  if (const auto fire = file.optional("fire_at_will")) settings.fire_at_will = fire->flag();
  settings.reduce_motion = file.flag("reduce_motion");
  settings.full_screen = file.flag("full_screen");
  if (const auto puzzle = file.optional("puzzle")) settings.puzzle = puzzle->integer(1, INT16_MAX);
}

void put_first(std::vector<std::string>& list, const std::string& item, std::size_t most) {
  std::erase(list, item);
  list.insert(list.begin(), item);
  list.resize(std::min(list.size(), most));
}

}  // namespace

void Settings::note_server(const std::string& address) {
  put_first(recent_servers, address, kMaxRecentServers);
}

void Settings::note_card_set(const std::string& path) {
  if (path.size() > kMaxStoredPathBytes || !base::plain_length(path)) return;
  put_first(recent_card_sets, path, kMaxRecentCardSets);
}

base::Result<Settings> load_settings(const std::filesystem::path& path) {
  Settings settings;
  const base::Result<void> valid = toml_reader::read_if_present(
      path, kMaxSettingsBytes, [&](toml_reader::Fields& file) { read(file, settings); });
  if (!valid) return std::unexpected(valid.error());
  return settings;
}

base::Result<void> save_settings(const std::filesystem::path& path, const Settings& settings) {
  std::string toml = fmt::format("format = {}\n", kSettingsFormat);
  const auto add_text = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) toml += fmt::format("{} = {}\n", key, toml_reader::quoted(text));
  };
  add_text("name", settings.name);
  add_text("game", settings.game);
  add_text("side", settings.side);
  add_text("level", settings.level.name());
  toml += fmt::format("host_port = {}\n", std::to_underlying(settings.host_port));
  add_text("host_address", settings.host_address);
  add_text("server", settings.server);
  add_text("club", settings.club);
  toml += fmt::format("pace_ms = {}\n", settings.pace.count());
  const auto add_list = [&](std::string_view key, const std::vector<std::string>& items) {
    toml += fmt::format("{} = [\n", key);
    for (const std::string& each : items) toml += "  " + toml_reader::quoted(each) + ",\n";
    toml += "]\n";
  };
  add_list("recent_servers", settings.recent_servers);
  add_list("recent_card_sets", settings.recent_card_sets);
  if (settings.language) add_text("language", kLanguageCodes[*settings.language]);
  toml += fmt::format("volume = {}\n", std::to_underlying(settings.volume));
  toml += fmt::format("music = {}\nreduce_motion = {}\n", settings.music, settings.reduce_motion);
  toml += fmt::format("grunts_follow = {}\nfire_at_will = {}\n", settings.grunts_follow,
                      settings.fire_at_will);
  add_text("text_size", kTextSizeCodes[settings.text_size]);
  if (settings.scale) toml += fmt::format("scale = {}\n", std::to_underlying(*settings.scale));
  toml += fmt::format("full_screen = {}\n", settings.full_screen);
  toml += fmt::format("puzzle = {}\n", settings.puzzle);
  return platform::replace_file(path, toml);
}

}  // namespace client
