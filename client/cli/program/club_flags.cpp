#include "client/cli/program/club_flags.hpp"

#include <fmt/ranges.h>

#include "client/cli/club/account_commands.hpp"
#include "client/cli/club/game_commands.hpp"
#include "client/cli/club/page_commands.hpp"
#include "client/cli/club/tournament_commands.hpp"
#include "client/club/club_link.hpp"

namespace cli {
namespace {

constexpr std::uint32_t kForGoodInHours = 876'000;

// What the club's subcommands fill in.
struct ClubArguments {
  // What was typed, or else the code in a link that was given as the server.
  std::string code_or_that_of_link(const std::string& typed, client::ClubLink::Kind kind) const {
    const std::optional<client::ClubLink> link = client::ClubLink::in(host.server);
    return typed.empty() && link && link->kind == kind ? link->code : typed;
  }
  std::string joined_words() const {
    return base::printable(fmt::format("{}", fmt::join(words, " ")));
  }

  HostFlags& host;
  SeatFlags& seat;
  std::function<CommandResult()>& chosen;

  std::string word;  // a handle, a code or a name
  std::string invite;
  std::vector<std::string> words;
  bool flag = false;
  std::uint32_t hours = 24;
  std::uint32_t uses = 1;
  std::optional<std::uint64_t> tournament;
  HostFlags tournament_tables{.clock = ""};
  TournamentFlags plan;
  std::vector<std::filesystem::path> decks;
  int round = 0;
  int board = 0;
};

using Shared = std::shared_ptr<ClubArguments>;
using Visit = ConsoleClub&;
using FlagAdder = void (*)(CLI::App&, SeatFlags&);

std::string as_printable(const std::string& text) { return base::printable(text); }

// Each takes the server first. The subcommand keeps the arguments alive.
CLI::App& add_club_command(CLI::App& parent, const Shared& args, const std::string& name,
                           const std::string& help, ConsoleClub::Command command,
                           FlagAdder add_flags = add_client_flags) {
  CLI::App& app =
      *parent.add_subcommand(name, help)->callback([args, command = std::move(command)] {
        args->chosen = [args, command] {
          return ConsoleClub::run(args->host.server, args->seat, command);
        };
      });
  app.add_option("server", args->host.server, "The server")->type_name("HOST:PORT")->required();
  add_flags(app, args->seat);
  return app;
}

CLI::Option* add_word(CLI::App& app, ClubArguments& args, const std::string& name,
                      const std::string& help) {
  return app.add_option(name, args.word, help)->transform(as_printable);
}

void add_handle(CLI::App& app, ClubArguments& args) {
  add_word(app, args, "handle", "A member")->required();
}

void add_people_commands(CLI::App& app, const Shared& shared) {
  ClubArguments& args = *shared;
  add_game(add_club_command(app, shared, "club", "Show who is online, the ladder, events and chat",
                            [&](Visit at) { return show_club(at, args.host.game); }),
           args.host.game);
  add_club_command(app, shared, "players", "List the club's members and their ratings",
                   list_players);
  add_handle(add_club_command(app, shared, "profile", "Show a member's record and recent games",
                              [&](Visit at) { return show_profile(at, args.word); }),
             args);
  add_club_command(app, shared, "chat", "Say a line in the club, or with none, read along",
                   [&](Visit at) { return chat(at, args.joined_words()); })
      .add_option("text", args.words, "The line");

  const auto add_relation = [&](const char* name, const char* help,
                                club::SetRelation::Relation relation) {
    CLI::App& command = add_club_command(app, shared, name, help, [&args, relation](Visit at) {
      return set_relation(at, args.word, args.flag ? club::SetRelation::NONE : relation);
    });
    add_handle(command, args);
    command.add_flag("--undo", args.flag, "Take that back");
  };
  add_relation("friend", "Follow a member, who is then listed first", club::SetRelation::FOLLOW);
  add_relation("block", "Keep a member from challenging you, and hide their chat",
               club::SetRelation::BLOCK);
}

void add_account_commands(CLI::App& app, const Shared& shared) {
  ClubArguments& args = *shared;
  CLI::App& join = add_club_command(
      app, shared, "register", "Pick a handle, and be a member of a server's club", [&](Visit at) {
        return register_handle(
            at, args.word, args.code_or_that_of_link(args.invite, client::ClubLink::Kind::Invite));
      });
  add_word(join, args, "handle", "2 to 20 letters, digits, - and _")->required();
  join.add_option("--invite", args.invite, "The code, if the club is for members only");
  add_club_command(
      app, shared, "link", "Make a code for another device, or with one, add this device",
      [&](Visit at) {
        return link_device(
            at, args.code_or_that_of_link(args.joined_words(), client::ClubLink::Kind::LinkDevice));
      })
      .add_option("code", args.words, "From a device that is yours already");
  add_club_command(app, shared, "recover", "Get your handle back, and remove every other device",
                   [&](Visit at) { return recover(at, args.joined_words()); })
      .add_option("phrase", args.words, "Your recovery phrase")
      ->required();

  CLI::App& account =
      *app.add_subcommand("account", "Your devices, notifications and data")->require_subcommand(1);
  add_club_command(account, shared, "show", "List your devices and friends", show_account);
  add_word(add_club_command(account, shared, "remove-device", "Shut a device out",
                            [&](Visit at) { return remove_device(at, args.word); }),
           args, "device", "As `account show` prints it")
      ->required();
  add_club_command(account, shared, "new-phrase", "Replace your recovery phrase", make_phrase);
  add_word(add_club_command(account, shared, "push", "Be told through ntfy while you are away",
                            [&](Visit at) { return set_push(at, args.word == "on"); }),
           args, "state", "on, which makes a new address, or off")
      ->required()
      ->check(CLI::IsMember({"on", "off"}));
  add_club_command(account, shared, "export", "Print all that the club holds of you, as TOML",
                   export_account);
  add_word(add_club_command(account, shared, "delete", "Leave the club for good",
                            [&](Visit at) { return delete_account(at, args.word); }),
           args, "handle", "Your own, to show that you mean it");
}

void add_moderators_commands(CLI::App& app, const Shared& shared) {
  ClubArguments& args = *shared;
  CLI::App& moderate = *app.add_subcommand("moderate", "For moderators: mute, ban and invite")
                            ->require_subcommand(1);
  const auto add_sanction = [&](const char* name, const char* help, club::Sanction::Kind kind) {
    CLI::App& command = add_club_command(moderate, shared, name, help, [&args, kind](Visit at) {
      return sanction(at, args.word, kind, std::chrono::hours(args.hours));
    });
    add_handle(command, args);
    command.add_option("--hours", args.hours, "How long; 0 lifts it")
        ->check(CLI::Range(0U, kForGoodInHours))
        ->capture_default_str();
  };
  add_sanction("mute", "Keep a member from chatting and challenging", club::Sanction::MUTE);
  add_sanction("ban", "Keep a member off the server", club::Sanction::BAN);
  add_club_command(moderate, shared, "invite", "Make a code for joining a members-only club",
                   [&](Visit at) { return make_invite(at, args.uses); })
      .add_option("--uses", args.uses, "How many people can join by it")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
}

club::FindGame whom_to_follow(const ClubArguments& args) {
  club::FindGame whom;
  whom.set_game(std::string(client::known_game(args.host.game).name));
  if (args.tournament) whom.set_tournament(*args.tournament);
  if (!args.word.empty()) whom.set_handle(args.word);
  return whom;
}

void add_own_game_commands(CLI::App& app, const Shared& shared) {
  ClubArguments& args = *shared;
  add_club_command(
      app, shared, "games", "List your games, those that wait for you first",
      [&](Visit at) { return args.flag ? await_alerts(at) : list_games(at); }, add_table_flags)
      .add_flag("--wait", args.flag, "Then stay, and tell of each turn, challenge and new round");
  add_club_command(app, shared, "next",
                   "Go to the game that waits for you, with the least time left", play_next,
                   add_seat_flags);

  CLI::App& dare = add_club_command(
      app, shared, "challenge", "Challenge a member, and sit down",
      [&](Visit at) {
        return challenge(at, args.word, args.host,
                         args.flag ? Afterwards::Return : Afterwards::SitDown);
      },
      add_seat_flags);
  add_handle(dare, args);
  add_game(dare, args.host.game, Games::Competitive);
  add_game_flags(dare, &GameCli::host_flags, args.host.of_game, Games::Competitive);
  dare.add_option("--side", args.host.side, "Yours; by lot if not given");
  dare.add_flag("--public", args.host.listed, "Let anyone watch it, and replay it");
  dare.add_flag("--no-wait", args.flag, "Do not sit down now; `next` does that later");
  add_table_terms(dare, args.host);
  add_word(add_club_command(
               app, shared, "accept", "Take up a challenge",
               [&](Visit at) { return accept_challenge(at, args.word); }, add_seat_flags),
           args, "handle", "Whose, if there are several");
  add_word(add_club_command(app, shared, "decline", "Refuse a challenge, or withdraw your own",
                            [&](Visit at) { return decline_challenge(at, args.word); }),
           args, "handle", "The other member");

  CLI::App& following = add_club_command(
      app, shared, "follow", "Watch a member, a tournament or the best game on, from game to game",
      [&](Visit at) { return follow(at, whom_to_follow(args)); }, add_table_flags);
  add_word(following, args, "handle", "A member")
      ->excludes(following.add_option("--tournament", args.tournament, "Its number"));
  add_game(following, args.host.game);
  add_word(add_club_command(*app.get_subcommand("replay"), shared, "public",
                            "Print a finished public game",
                            [&](Visit at) { return show_public_replay(at, args.word); }),
           args, "name", "As `club` and `profile` print it")
      ->required();
}

void add_create_command(CLI::App& tournament, const Shared& shared) {
  ClubArguments& args = *shared;
  HostFlags& tables = args.tournament_tables;
  CLI::App& create =
      add_club_command(tournament, shared, "create", "Open one for entries",
                       [&](Visit at) { return create_tournament(at, args.plan, tables); });
  create.add_option("title", args.plan.name, "Its name")->required()->transform(as_printable);
  const auto set_system = [&](const std::string& word) {
    args.plan.system = *kSystemWords.find(word);
  };
  create
      .add_option_function<std::string>("--system", set_system,
                                        "A league is played by days a move [swiss]")
      ->check(one_of(kSystemWords));
  create.add_option("--rounds", args.plan.rounds,
                    "Of a Swiss; enough to find a winner if not given");
  create.add_option("--starts", args.plan.starts,
                    "A local time, as in 19:30; otherwise `start` starts it");
  add_game(create, tables.game, Games::Competitive);
  add_game_flags(create, &GameCli::host_flags, tables.of_game, Games::Competitive);
  add_table_terms(create, tables);
}

void add_tournament_commands(CLI::App& app, const Shared& shared) {
  ClubArguments& args = *shared;
  CLI::App& tournament =
      *app.add_subcommand("tournament", "Run or play a tournament")->require_subcommand(1);
  const auto id = [&args] { return TournamentId{args.tournament.value()}; };
  const auto add = [&](const char* name, const char* help, ConsoleClub::Command command,
                       FlagAdder add_flags = add_client_flags) -> CLI::App& {
    CLI::App& added =
        add_club_command(tournament, shared, name, help, std::move(command), add_flags);
    added.add_option("tournament", args.tournament, "Its number")->required();
    return added;
  };

  add_club_command(tournament, shared, "list",
                   "List those that are on, to come and lately finished", list_tournaments);
  add_create_command(tournament, shared);
  CLI::App& show = add("show", "Print its rounds and standings", [&args, id](Visit at) {
    return args.flag ? show_standings_as_csv(at, id())
                     : show_tournament(at, club_request::tournament(id()));
  });
  show.add_flag("--csv", args.flag, "Print the standings for a spreadsheet")->excludes("--json");
  add("join", "Enter it", [&args, id](Visit at) { return join_tournament(at, id(), args.decks); })
      .add_option("--deck", args.decks, "A deck to register; give it once for each side")
      ->type_name("FILE")
      ->allow_extra_args(false);
  add(
      "play", "Sit down at each of your games, until it ends",
      [id](Visit at) { return play_tournament(at, id()); }, add_seat_flags);
  add_word(add("withdraw", "Leave it, or as its organiser, take someone out",
               [&args, id](Visit at) {
                 return show_tournament(at, club_request::withdraw(id(), args.word));
               }),
           args, "handle", "Another entrant");
  add("start", "Pair its first round now",
      [id](Visit at) { return show_tournament(at, club_request::start_tournament(id())); });
  add("cancel", "End it with no winner",
      [id](Visit at) { return show_tournament(at, club_request::cancel_tournament(id())); });

  CLI::App& correct = add("correct", "Set a game's result", [&args, id](Visit at) {
    return show_tournament(
        at, club_request::correct(id(), args.round, args.board, *kResultWords.find(args.word)));
  });
  correct.add_option("round", args.round, "As `show` numbers it")->required();
  correct.add_option("board", args.board, "The same")->required();
  std::vector<std::string> results(kResultWords.begin(), kResultWords.end());
  std::erase(results, kResultWords[club::Tournament::BYE]);
  add_word(correct, args, "result", "Who has won; pending has it played again")
      ->required()
      ->check(CLI::IsMember(results));
}

}  // namespace

void add_club_commands(CLI::App& app, HostFlags& host, SeatFlags& seat,
                       std::function<base::Result<void>()>& chosen) {
  const auto args = std::make_shared<ClubArguments>(ClubArguments{host, seat, chosen});
  add_people_commands(app, args);
  add_account_commands(app, args);
  add_own_game_commands(app, args);
  add_tournament_commands(app, args);
  add_moderators_commands(app, args);
}

}  // namespace cli
