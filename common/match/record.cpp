#include "common/match/record.hpp"

#include <algorithm>

#include "common/match/cooperative.hpp"
#include "common/platform/files.hpp"

namespace match {
namespace {

using VerdictKind = Verdict::Kind;

constexpr std::string_view kFileHeader = "invaders-online record\n";

crypto::Digest signed_part(const std::string& record) { return crypto::digest("record", {record}); }

base::Result<SharedRuleset> ruleset_of(const pb::Record& record, const Ruleset& game) {
  if (record.content() == game.content()) return game.with_setup(record.setup());
  const base::Result<SharedRuleset> ruleset = game.with_content(record.content());
  return ruleset ? (*ruleset)->with_setup(record.setup()) : ruleset;
}

// The rules say nothing of clocks, concessions and the like, so those rest on the signature.
bool outcome_fits(const game::Outcome& outcome, const Play& play, const Ruleset& ruleset) {
  if (const std::optional<game::Outcome> by_the_rules = play.outcome()) {
    return outcome == by_the_rules;
  }
  const auto is_one_of = [](std::string_view word, const auto& words) {
    return std::ranges::find(words, word) != words.end();
  };
  if (!outcome.winner) {
    return is_one_of(outcome.reason, std::array{game::kAbandoned, game::kServerFault, kTooLong}) ||
           (outcome.reason == kGivenUp && is_cooperative(ruleset));
  }
  return !is_cooperative(ruleset) && is_one_of(*outcome.winner, ruleset.sides()) &&
         is_one_of(outcome.reason, std::array{game::kConceded, game::kForfeit, game::kOutOfTime,
                                              game::kTooManyAnswers});
}

base::Result<void> check_play(const OpenRecord& opened, const Ruleset& game,
                              const Observer& observe) {
  const pb::Record& record = opened.record;
  const base::Result<SharedRuleset> ruleset = ruleset_of(record, game);
  if (!ruleset) return std::unexpected(ruleset.error());
  if (!std::ranges::equal(record.players(), (*ruleset)->sides(), {}, &pb::Record::Player::side)) {
    return base::failure("the players do not fit the game's seats");
  }
  const base::Result<SharedRuleset> with_decks = with_decks_of(record, *ruleset);
  if (!with_decks) return base::failure("a player's deck is not legal");
  const auto play = replay(**with_decks, deal_seed(record), opened.log, observe);
  if (!play) return std::unexpected(play.error());
  if (!outcome_fits(read(record.outcome()), **play, **ruleset)) {
    return base::failure("the answers do not lead to the record's result");
  }
  return {};
}

}  // namespace

crypto::Digest commitment_to(const game::Seed& server_seed) {
  return crypto::digest("commitment", {base::string_of(server_seed)});
}

game::Seed deal_seed(const pb::Record& record) {
  std::vector<std::string> parts{record.server_seed()};
  for (const pb::Record::Player& player : record.players()) parts.push_back(player.randomness());
  return crypto::digest("deal", parts);
}

base::Result<SharedRuleset> with_decks_of(const pb::Record& record, const SharedRuleset& ruleset) {
  if (ruleset->deck_rules() == nullptr) return ruleset;
  std::vector<std::string> decks;
  for (const pb::Record::Player& player : record.players()) decks.push_back(player.deck());
  return ruleset->deck_rules()->with_decks(decks);
}

std::string content_field(std::string_view content) {
  pb::Record alone;
  alone.set_content(std::string(content));
  return alone.SerializeAsString();
}

void put_back(std::string_view content, pb::SignedRecord& less_content) {
  less_content.mutable_record()->append(content_field(content));
}

crypto::Digest content_digest(std::string_view content) {
  return crypto::digest("content", {std::string(content)});
}

pb::SignedRecord sign(pb::Record record, const crypto::ServerKey& key) {
  const std::string content = content_field(record.content());
  record.clear_content();
  pb::SignedRecord sealed;
  sealed.set_record(record.SerializeAsString() + content);
  sealed.set_server_key(key.der());
  sealed.set_signature(key.sign(signed_part(sealed.record())));
  return sealed;
}

std::string to_file(const pb::SignedRecord& record) {
  return std::string(kFileHeader) + record.SerializeAsString();
}

base::Result<pb::SignedRecord> from_file(std::string_view bytes) {
  if (!bytes.starts_with(kFileHeader)) return base::failure("it is not the record of a match");
  pb::SignedRecord sealed;
  if (!sealed.ParseFromString(std::string(bytes.substr(kFileHeader.size()))) ||
      sealed.signature().empty()) {
    return base::failure("the record is damaged or cut short");
  }
  return sealed;
}

base::Result<pb::SignedRecord> read_record(const std::filesystem::path& path) {
  const base::Result<std::string> bytes = platform::read_file(path, kMaxRecordBytes);
  if (!bytes) return std::unexpected(bytes.error());
  base::Result<pb::SignedRecord> sealed = from_file(*bytes);
  if (!sealed) return base::failure("{}: {}", path.string(), sealed.error());
  return sealed;
}

base::Result<OpenRecord> open(const pb::SignedRecord& sealed) {
  OpenRecord opened;
  if (!opened.record.ParseFromString(sealed.record()) || opened.record.format() == 0) {
    return base::failure("the record is damaged");
  }
  if (opened.record.format() > kRecordFormat) {
    return base::failure("the record is in format {}, and this version reads up to {}; update it",
                         opened.record.format(), kRecordFormat);
  }
  if (!opened.log.ParseFromString(opened.record.log())) {
    return base::failure("the record's log is damaged");
  }
  return opened;
}

Verdict verify(const pb::SignedRecord& sealed, const Registry& games, const Observer& observe) {
  const std::optional<crypto::ServerKey> key = crypto::ServerKey::from_der(sealed.server_key());
  if (!key || !key->has_signed(signed_part(sealed.record()), sealed.signature())) {
    return {.cause = base::tr("the record has been changed since it was signed")};
  }
  const auto verdict = [&](VerdictKind kind, std::string cause) {
    return Verdict{.kind = kind, .cause = std::move(cause), .signer = key->fingerprint()};
  };

  const base::Result<OpenRecord> opened = open(sealed);
  if (!opened) {
    pb::Record record;
    const bool newer = record.ParseFromString(sealed.record()) && record.format() > kRecordFormat;
    return verdict(newer ? VerdictKind::CannotVerify : VerdictKind::Failed, opened.error());
  }
  const pb::Record& record = opened->record;
  const auto seed = base::bytes_from<sizeof(game::Seed)>(record.server_seed());
  if (!seed || base::string_of(commitment_to(*seed)) != record.commitment()) {
    return verdict(VerdictKind::Failed,
                   base::tr("the seed is not the one that the server committed to"));
  }

  const SharedRuleset game = find_game(games, record.game());
  if (!game)
    return verdict(VerdictKind::CannotVerify,
                   base::tr("this version does not know the record's game"));
  if (game::RulesVersion{record.rules_version()} != game->version()) {
    return verdict(VerdictKind::CannotVerify,
                   base::tr("the match began under version {} of the rules, and these are {}",
                            record.rules_version(), std::to_underlying(game->version())));
  }
  if (record.rules_changed()) {
    return verdict(VerdictKind::CannotVerify,
                   base::tr("the server's rules were changed during the match"));
  }
  const base::Result<void> played = check_play(*opened, *game, observe);
  return played ? verdict(VerdictKind::Verified, "") : verdict(VerdictKind::Failed, played.error());
}

}  // namespace match
