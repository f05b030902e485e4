// Any file can be checked and shown without harm. Anyone can run a server, so the same goes for
// any record with a good signature.

#include "client/core/messages.hpp"
#include "client/core/replay.hpp"
#include "client/games/invaders/model/model.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "common/match/record.hpp"
#include "tests/fuzz/stage.hpp"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

std::string_view bundled_cards() { return games().front()->content(); }

bool can_be_shown(const match::OpenRecord& opened) {
  static const client::InvadersModel standard;
  const client::Seating seating{.game = opened.record.game(), .content = opened.record.content()};
  base::Result<client::InvadersModel> model =
      seating.content == bundled_cards() ? standard
                                         : client::opening_model<client::InvadersModel>(seating);
  pb::Update told;
  for (const pb::Entry& entry : opened.log.entries()) {
    match::tell(entry, game::Seat{}, *told.mutable_log());
  }
  return model && model->add_to_log(client::decode(told).log);
}

Reach check(const pb::SignedRecord& sealed) {
  const match::Verdict verdict = match::verify(sealed, games());
  const base::Result<match::OpenRecord> opened = match::open(sealed);
  const bool shown = opened && can_be_shown(*opened);
  const base::Result<client::Replay> replay = client::Replay::from_bytes(match::to_file(sealed));
  if (replay) replay->table_at(replay->last_step(), std::nullopt);
  if (verdict.kind != match::Verdict::Kind::Verified) {
    require(!verdict.cause.empty(), "a record fails for no cause");
    return Reach::TurnedAway;
  }
  require(shown && replay && verdict.signer, "a verified record has no signer, or cannot be shown");
  return Reach::Inside;
}

// The input is a file, or else a Record to sign. That leaves out the bundled cards, which would
// otherwise draw most of the mutations.
Reach run(std::string_view input) {
  if (const base::Result<pb::SignedRecord> sealed = match::from_file(input)) return check(*sealed);
  static const crypto::ServerKey key = crypto::ServerKey::generate();
  pb::Record record;
  if (!record.ParseFromString(std::string(input))) return Reach::TurnedAway;
  if (record.content().empty()) record.set_content(std::string(bundled_cards()));
  return check(match::from_file(match::to_file(match::sign(record, key))).value());
}

std::vector<std::string> seeds() {
  std::vector<std::string> inputs;
  for (const Script& script : sample_scripts()) {
    Stage stage;
    stage.perform(script);
    for (const pb::SignedRecord& sealed : stage.records()) {
      pb::Record record = match::open(sealed).value().record;
      if (record.content() == bundled_cards()) {
        record.clear_content();
      } else {
        inputs.push_back(match::to_file(sealed));
      }
      inputs.push_back(record.SerializeAsString());
    }
  }
  return inputs;
}

}  // namespace

Target records() { return {"records", seeds, run}; }

}  // namespace fuzz
