#include "common/match/record.hpp"

#include <gmock/gmock.h>
#include <openssl/evp.h>

#include "common/games/all_games.hpp"
#include "common/match/snapshots.hpp"
#include "tests/support/files.hpp"

namespace match {
namespace {

using testing::HasSubstr;
using VerdictKind = Verdict::Kind;

constexpr int kTakeBackAt = 40;

// A whole match of random answers, with one take-back in it.
OpenRecord played() {
  const SharedRuleset game = all_games().front();
  game::FastRandom random(1);
  OpenRecord made;
  auto& [record, log] = made;
  record.set_format(kRecordFormat);
  record.set_game(std::string(game->name()));
  record.set_rules_version(std::to_underlying(game->version()));
  record.set_content(std::string(game->content()));
  const game::Seed seed = crypto::draw_bytes(random);
  record.set_server_seed(base::string_of(seed));
  record.set_commitment(base::string_of(commitment_to(seed)));
  for (const std::string_view side : game->sides()) {
    pb::Record::Player& player = *record.add_players();
    player.set_side(std::string(side));
    player.set_randomness(base::string_of(crypto::draw_bytes(random)));
  }

  std::unique_ptr<Play> play = game->start(deal_seed(record), *log.add_entries());
  log.mutable_entries(0)->set_kind(pb::Entry::OPENING);
  while (!play->outcome()) {
    pb::Entry entry;
    if (log.entries_size() == kTakeBackAt) {
      std::vector<const pb::Entry*> answers = standing_answers(log);
      const std::size_t undone = answers_to_undo(answers, game::Seat{0}).value();
      const auto answer_at = [&](std::size_t index) { return *answers[index]; };
      play =
          Snapshots().rewind(*game, deal_seed(record), answers.size() - undone, answer_at).value();
      entry.set_kind(pb::Entry::TAKE_BACK);
      entry.set_undone(static_cast<std::uint32_t>(undone));
    } else {
      entry.set_seat(play->choice(game::Seat{0}).options > 0 ? 0 : 1);
      const game::OptionIndex option =
          play->think(seat_in(entry), game::Level::Random, random.fork())->finish({}).value();
      entry.set_option(std::to_underlying(option));
      play->apply(seat_in(entry), option, entry);
    }
    *log.add_entries() = entry;
  }
  write(*play->outcome(), *record.mutable_outcome());
  return made;
}

class Records : public testing::Test {
 protected:
  pb::SignedRecord sealed() {
    record.set_log(log.SerializeAsString());
    return sign(record, key);
  }
  Verdict verdict() { return verify(sealed(), all_games()); }

  OpenRecord made = played();
  pb::Record& record = made.record;
  pb::Log& log = made.log;
  crypto::ServerKey key = crypto::ServerKey::generate();
};

TEST_F(Records, AnHonestOneVerifiesFromItsFileWithItsTakeBack) {
  ASSERT_EQ(log.entries(kTakeBackAt).kind(), pb::Entry::TAKE_BACK);
  const support::TempDir folder;
  const pb::SignedRecord read = read_record(folder.write("a.replay", to_file(sealed()))).value();
  int observed = 0;
  const Verdict found = verify(read, all_games(), [&](auto&&... /*step*/) { ++observed; });
  EXPECT_EQ(found.kind, VerdictKind::Verified) << found.cause;
  EXPECT_EQ(found.signer, key.fingerprint());
  EXPECT_EQ(observed, log.entries_size());
}

struct Change {
  std::string name;
  std::string cause;
  std::function<void(pb::Record&, pb::Log&)> make;
};

Change in_record(const char* name, const char* cause, void (*make)(pb::Record&)) {
  return {name, cause, [=](pb::Record& record, pb::Log& /*log*/) { make(record); }};
}
Change in_entry(int index, const char* name, const char* cause, void (*make)(pb::Entry&)) {
  return {name, cause,
          [=](pb::Record& /*record*/, pb::Log& log) { make(*log.mutable_entries(index)); }};
}

std::vector<Change> changes() {
  using pb::Entry;
  using pb::Record;
  return {
      in_record("Seed", "committed to", [](Record& in) { in.mutable_server_seed()->at(0) ^= 1; }),
      in_record("SeedAndCommitment", "entry ",
                [](Record& in) {
                  in.set_server_seed(base::string_of(game::Seed{}));
                  in.set_commitment(base::string_of(commitment_to({})));
                }),
      in_record("Randomness", "entry ",
                [](Record& in) { in.mutable_players(1)->mutable_randomness()->at(31) ^= 1; }),
      in_record("Players", "do not fit", [](Record& in) { in.add_players(); }),
      in_record("Cards", "the card set", [](Record& in) { in.set_content("["); }),
      in_record("SetUp", "plot marker", [](Record& in) { in.set_setup("\xff"); }),
      in_record("Winner", "result",
                [](Record& in) {
                  const bool invader = in.outcome().winner() == "invader";
                  in.mutable_outcome()->set_winner(invader ? "mankind" : "invader");
                }),
      in_record("Reason", "result",
                [](Record& in) { in.mutable_outcome()->set_reason("conceded"); }),
      in_record("NoFormat", "damaged", [](Record& in) { in.clear_format(); }),
      in_entry(0, "Opening", "entry 1 is not the opening", [](Entry& in) { in.clear_events(); }),
      in_entry(1, "Answer", "entry 2 does not cause",
               [](Entry& in) { in.set_option((in.option() + 1) % 3); }),
      in_entry(1, "AnswerNotOffered", "not offered", [](Entry& in) { in.set_option(3); }),
      in_entry(1, "OtherSeat", "not offered", [](Entry& in) { in.set_seat(0); }),
      in_entry(1, "SeatThatWrapsRound", "not an answer", [](Entry& in) { in.set_seat(257); }),
      in_entry(1, "MoveByStandingOrder", "not a pass",
               [](Entry& in) { in.set_kind(Entry::STANDING_ORDER); }),
      in_entry(1, "Event", "entry 2 ", [](Entry& in) { in.mutable_events(0)->clear_open(); }),
      in_entry(1, "Announcement", "entry 2 ", [](Entry& in) { in.set_announced(false); }),
      in_entry(1, "DrawnCards", "entry 2 ",
               [](Entry& in) {
                 for (Entry::Event& event : *in.mutable_events()) event.clear_privately();
               }),
      in_entry(kTakeBackAt, "LongerTakeBack", "take-back",
               [](Entry& in) { in.set_undone(in.undone() + 1); }),
      in_entry(1, "TakeBackOfNothing", "take-back",
               [](Entry& in) {
                 in.Clear();
                 in.set_kind(Entry::TAKE_BACK);
               }),
      {"LastAnswerDropped", "result",
       [](Record& /*record*/, pb::Log& log) { log.mutable_entries()->RemoveLast(); }},
      {"AnswerAfterTheEnd", "not offered",
       [](Record& /*record*/, pb::Log& log) { log.add_entries(); }},
      {"NoLog", "empty", [](Record& /*record*/, pb::Log& log) { log.Clear(); }},
  };
}

class AChangedRecord : public Records, public testing::WithParamInterface<Change> {};

TEST_P(AChangedRecord, FailsWithTheOldSignatureAndWithANewOne) {
  pb::SignedRecord forged = sealed();
  GetParam().make(record, log);
  forged.set_record(sealed().record());
  const Verdict with_old = verify(forged, all_games());
  EXPECT_EQ(with_old.kind, VerdictKind::Failed);
  EXPECT_THAT(with_old.cause, HasSubstr("since it was signed"));
  EXPECT_EQ(with_old.signer, std::nullopt);

  const Verdict with_new = verdict();
  EXPECT_EQ(with_new.kind, VerdictKind::Failed);
  EXPECT_THAT(with_new.cause, HasSubstr(GetParam().cause));
}

INSTANTIATE_TEST_SUITE_P(Changes, AChangedRecord, testing::ValuesIn(changes()),
                         [](const auto& test) { return test.param.name; });

TEST_F(Records, AMatchThatWasCutShortNeedsAReasonThatTheServerMayGive) {
  log.mutable_entries()->RemoveLast();
  const auto kind_with = [&](const game::Outcome& outcome) {
    record.clear_outcome();
    write(outcome, *record.mutable_outcome());
    return verdict().kind;
  };
  EXPECT_EQ(kind_with({.winner = "mankind", .reason = "conceded"}), VerdictKind::Verified);
  EXPECT_EQ(kind_with({.reason = "abandoned"}), VerdictKind::Verified);
  EXPECT_EQ(kind_with({.winner = "martians", .reason = "conceded"}), VerdictKind::Failed);
  EXPECT_EQ(kind_with({.reason = "conceded"}), VerdictKind::Failed);
}

TEST_F(Records, WhatThisVersionDoesNotKnowIsNoSignOfTampering) {
  record.set_rules_version(999);
  EXPECT_EQ(verdict().kind, VerdictKind::CannotVerify);
  EXPECT_THAT(verdict().cause, HasSubstr("version 999"));
  record.set_game("chess");
  EXPECT_EQ(verdict().kind, VerdictKind::CannotVerify);
  EXPECT_THAT(verdict().cause, HasSubstr("game"));

  record.clear_commitment();
  EXPECT_EQ(verdict().kind, VerdictKind::Failed);  // whatever the rules, that much can be checked
  record.set_format(kRecordFormat + 1);
  EXPECT_EQ(verdict().kind, VerdictKind::CannotVerify);
  EXPECT_THAT(verdict().cause, HasSubstr("update it"));
}

TEST_F(Records, NoPartOfAFileVerifies) {
  const std::string file = to_file(sealed());
  for (std::size_t size = 0; size < file.size(); size += size + 200 < file.size() ? 97U : 1U) {
    EXPECT_FALSE(from_file(file.substr(0, size))) << size;
  }
  EXPECT_THAT(from_file(file.substr(0, file.size() / 2)).error(), HasSubstr("cut short"));
}

TEST_F(Records, AForeignFileIsNamed) {
  EXPECT_THAT(read_record(support::source_path("README.md")).error(),
              HasSubstr("README.md: it is not the record of a match"));
  EXPECT_THAT(read_record("no-such.replay").error(), HasSubstr("no-such.replay"));
}

TEST_F(Records, AnyKindOfCertificateKeyCanSign) {
  for (EVP_PKEY* native : {EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", std::size_t{2048}),
                           EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                           EVP_PKEY_Q_keygen(nullptr, nullptr, "ED448")}) {
    const std::string other = std::exchange(key, crypto::ServerKey(*native)).der();
    EVP_PKEY_free(native);
    EXPECT_EQ(verdict().kind, VerdictKind::Verified);
    EXPECT_EQ(verdict().signer, key.fingerprint());

    for (const std::string& wrong : {other, key.der() + "x", std::string()}) {
      pb::SignedRecord forged = sealed();
      forged.set_server_key(wrong);
      EXPECT_EQ(verify(forged, all_games()).kind, VerdictKind::Failed);
    }
  }
}

TEST(RecordFile, Format1AlwaysOpensAndVerifiesUnderItsOwnRules) {
  const pb::SignedRecord sealed =
      read_record(support::source_path("tests/fixtures/record-format-1.replay")).value();
  const auto [record, log] = open(sealed).value();
  EXPECT_EQ(record.players(1).name(), "Bob");
  EXPECT_EQ(std::ranges::count(log.entries(), pb::Entry::TAKE_BACK, &pb::Entry::kind), 1);

  const bool same_rules = find_game(all_games(), "invaders")->version() == game::RulesVersion{1};
  const Verdict verdict = verify(sealed, all_games());
  EXPECT_EQ(verdict.kind, same_rules ? VerdictKind::Verified : VerdictKind::CannotVerify)
      << verdict.cause;
}

}  // namespace
}  // namespace match
