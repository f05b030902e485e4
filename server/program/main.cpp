#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "common/base/version.hpp"
#include "common/platform/terminal.hpp"
#include "server/club/invites.hpp"
#include "server/program/club_commands.hpp"
#include "server/program/service.hpp"

namespace {

namespace commands = server::commands;
using commands::Done;
using server::Config;

constexpr int kMaxBanDays = 36'500;
constexpr int kMaxRecordsListed = 100'000;

struct Arguments {
  std::filesystem::path config;
  std::map<std::string_view, std::optional<std::string>> settings;
  bool verbose = false;
  bool json_log = false;
  bool asks_router = false;
  bool is_discoverable = false;

  std::function<Done(const Config&)> command = server::serve;
  commands::Format format = commands::Format::Text;
  std::string subject;
  std::string reason;
  std::filesystem::path file;
  std::optional<std::chrono::days> length;
  int most = 50;
  std::uint64_t table = 0;
  std::uint32_t uses = 1;
  bool removes = false;
};

base::Result<Config> config_from(const Arguments& args) {
  base::Result<Config> config = args.config.empty() ? Config() : server::read_config(args.config);
  if (!config) return config;
  for (const server::Setting& setting : server::settings()) {
    const std::optional<std::string>& text = args.settings.at(setting.name);
    const Done done = text ? setting.set(*config, *text, {}) : Done();
    if (!done) return base::failure("{}: {}", setting.flag(), done.error());
  }
  config->log.verbose = config->log.verbose || args.verbose;
  config->log.json = config->log.json || args.json_log;
  if (args.asks_router) config->home.forwarding = wire::Forwarding::Automatic;
  if (args.is_discoverable) config->home.is_discoverable = true;
  return config;
}

// A store's URL after a mistyped flag would be quoted, password and all.
std::string without_urls(std::string text) {
  for (std::size_t at = text.find("://"); at != std::string::npos; at = text.find("://", at + 1)) {
    text.replace(at, text.find_first_of(" \n", at) - at, "://…");
  }
  return text;
}

void add_settings(CLI::App& app, Arguments& args) {
  app.add_option("--config", args.config, "A TOML file of settings, which flags override")
      ->type_name("FILE")
      ->envname("INVADERS_CONFIG");
  for (const server::Setting& setting : server::settings()) {
    app.add_option(setting.flag(), args.settings[setting.name], std::string(setting.help))
        ->type_name(std::string(setting.form));
  }
  app.get_option("--store")->envname("INVADERS_STORE");
  app.add_flag("--ask-router", args.asks_router, "Have the home router open the port");
  app.add_flag("--discoverable", args.is_discoverable,
               "Let players on this network find the public tables without the address");
  app.add_flag("--verbose", args.verbose, "Log every connection too");
  app.add_flag("--log-json", args.json_log, "Log one JSON object a line");
}

CLI::App& add_command(CLI::App& app, Arguments& args, const std::string& name,
                      const std::string& help, std::function<Done(const Config&)> command) {
  return *app.add_subcommand(name, help)
              ->fallthrough()
              ->callback([&args, command = std::move(command)] { args.command = command; });
}

void add_json(CLI::App& command, Arguments& args) {
  command.add_flag_callback(
      "--json", [&] { args.format = commands::Format::Json; }, "Print one JSON object a line");
}

void add_lists(CLI::App& app, Arguments& args) {
  CLI::App& tables = add_command(app, args, "tables", "List the tables, and who sits at them",
                                 [&](const Config& at) { return list_tables(at, args.format); });
  CLI::App& bans = add_command(app, args, "bans", "List the bans in force",
                               [&](const Config& at) { return list_bans(at, args.format); });
  CLI::App& records =
      add_command(app, args, "records", "List the newest records of finished games",
                  [&](const Config& at) { return list_records(at, args.most, args.format); });
  records.add_option("--last", args.most, "How many")
      ->check(CLI::Range(1, kMaxRecordsListed))
      ->capture_default_str();
  CLI::App& set_aside = add_command(
      app, args, "set-aside", "List the tables that could not be resumed, or try them again",
      [&](const Config& at) {
        return args.subject == "retry" ? retry_set_aside(at, args.format)
                                       : list_set_aside(at, args.format);
      });
  set_aside.add_option("action", args.subject, "list, which is the default, or retry")
      ->check(CLI::IsMember({"list", "retry"}));
  for (CLI::App* list : {&tables, &bans, &records, &set_aside}) add_json(*list, args);
}

void add_orders(CLI::App& app, Arguments& args) {
  add_command(
      app, args, "close", "Close a table, and make any match at it void",
      [&](const Config& at) { return commands::close_table(at, server::TableId{args.table}); })
      .add_option("table", args.table, "Its number, as `tables` prints it")
      ->required();
  add_command(app, args, "announce", "Show a line to everyone at a table or in the club",
              [&](const Config& at) { return commands::announce(at, args.subject); })
      .add_option("text", args.subject, "The line")
      ->required();
  CLI::App& ban = add_command(
      app, args, "ban", "Send someone away, and keep them out",
      [&](const Config& at) { return commands::ban(at, args.subject, args.reason, args.length); });
  ban.add_option("--reason", args.reason, "What they are told");
  ban.add_option_function<int>(
         "--days", [&](int days) { args.length = std::chrono::days(days); },
         "For good if not given")
      ->check(CLI::Range(1, kMaxBanDays));
  CLI::App& unban = add_command(app, args, "unban", "Lift a ban", [&](const Config& at) {
    return commands::unban(at, args.subject);
  });
  for (CLI::App* order : {&ban, &unban}) {
    order->add_option("who", args.subject, "A player's key, an IP address or a subnet")->required();
  }
}

void add_club_commands(CLI::App& app, Arguments& args) {
  CLI::App& members = add_command(app, args, "members", "List the club's members",
                                  [&](const Config& at) { return list_members(at, args.format); });
  CLI::App& invite =
      add_command(app, args, "invite", "Make a code for joining a members-only club",
                  [&](const Config& at) { return make_invite(at, args.uses, args.format); });
  invite.add_option("--uses", args.uses, "How many people can join by it")
      ->check(CLI::Range(1U, server::club::Invites::kMaxUses))
      ->capture_default_str();
  for (CLI::App* command : {&members, &invite}) add_json(*command, args);

  CLI::App& moderator = add_command(
      app, args, "moderator", "Let a member mute, ban and invite",
      [&](const Config& at) { return commands::set_moderator(at, args.subject, !args.removes); });
  moderator.add_flag("--remove", args.removes, "Take that away again");
  CLI::App& pardon =
      add_command(app, args, "pardon", "Lift what a moderator has done to a member",
                  [&](const Config& at) { return commands::pardon(at, args.subject); });
  for (CLI::App* command : {&moderator, &pardon})
    command->add_option("handle", args.subject, "The member")->required();
}

void add_file_commands(CLI::App& app, Arguments& args) {
  CLI::App& record = add_command(
      app, args, "record", "Write one record as a replay file",
      [&](const Config& at) { return commands::save_record(at, args.subject, args.file); });
  record.add_option("name", args.subject, "As `records` prints it")->required();
  CLI::App& backup =
      add_command(app, args, "backup", "Copy everything into a file, while play goes on",
                  [&](const Config& at) { return commands::back_up(at, args.file); });
  CLI::App& restore =
      add_command(app, args, "restore", "Fill a new database from a backup",
                  [&](const Config& at) { return commands::restore(at, args.file); });
  for (CLI::App* command : {&record, &backup, &restore}) {
    command->add_option("file", args.file, "The file")->required();
  }
}

}  // namespace

int main(int argc, char** argv) try {
  platform::prepare_terminal();
  Arguments args;
  CLI::App app(
      "Runs Invaders Online tables for anyone who can reach this machine. With a subcommand, it "
      "acts on such a server's database instead.",
      "invaders-server");
  app.allow_windows_style_options(false);  // a path may begin with a slash
  app.set_version_flag("--version", fmt::format("invaders-server {}", base::version()));
  app.require_subcommand(0, 1);
  app.failure_message([](const CLI::App* at, const CLI::Error& error) {
    return without_urls(CLI::FailureMessage::simple(at, error));
  });
  add_settings(app, args);
  add_lists(app, args);
  add_orders(app, args);
  add_club_commands(app, args);
  add_file_commands(app, args);
  CLI11_PARSE(app, argc, argv);

  const base::Result<Config> config = config_from(args);
  const Done done = config ? args.command(*config) : std::unexpected(config.error());
  if (!done) std::cerr << "invaders-server: " << done.error() << '\n';
  return done ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "invaders-server: " << error.what() << '\n';
  return 1;
}
