// Whatever clients ask, and whatever befalls the server, no table breaks down or is lost to a
// restart, every record verifies, and in the end every table is cleared away.

#include <sstream>

#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include "common/match/record.hpp"
#include "tests/fuzz/stage.hpp"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

// A fault at a table that nobody is connected to shows only in the log.
class ErrorLog {
 public:
  ErrorLog() {
    const auto log = std::make_shared<spdlog::logger>(
        "errors", std::make_shared<spdlog::sinks::ostream_sink_st>(lines_));
    log->set_level(spdlog::level::err);
    spdlog::set_default_logger(log);
  }
  ErrorLog(const ErrorLog&) = delete;
  ErrorLog& operator=(const ErrorLog&) = delete;
  ~ErrorLog() { spdlog::set_default_logger(usual_); }

  std::string text() const { return lines_.str(); }

 private:
  std::shared_ptr<spdlog::logger> usual_ = spdlog::default_logger();
  std::ostringstream lines_;
};

void let_everything_lapse(server::TestLobby& lobby) {
  lobby.store.full = lobby.slow_store = false;
  lobby.crash();
  const server::Limits limits;
  // A game of a series runs out of time, the rest is made void, and then its table is cleared away.
  for (int stage = 0; stage < 3 && lobby.table_count() > 0; ++stage)
    lobby.jump(limits.idle_cooperative_match);
}

Reach run(std::string_view input) {
  Stage stage;
  const ErrorLog errors;
  stage.perform(read_script(input));
  let_everything_lapse(stage.lobby());

  require(!errors.text().contains("table "), errors.text());
  require(stage.lobby().store.set_aside.empty(), "a table was set aside");
  require(stage.lobby().table_count() == 0 && stage.lobby().store.tables.empty(),
          "a table waits for ever");
  for (const pb::ServerMessage* message : stage.sent(pb::ServerMessage::kUpdate)) {
    require(message->update().outcome().reason() != game::kServerFault, "a match broke down");
  }
  const std::vector<pb::SignedRecord> records = stage.records();
  for (const pb::SignedRecord& record : records) {
    const match::Verdict verdict = match::verify(record, stage.lobby().games);
    require(verdict.kind == match::Verdict::Kind::Verified, verdict.cause);
  }
  return records.empty() ? Reach::TurnedAway : Reach::Inside;
}

std::vector<std::string> seeds() {
  std::vector<std::string> inputs;
  for (const Script& script : sample_scripts()) inputs.push_back(write_script(script));
  return inputs;
}

}  // namespace

Target requests() { return {"requests", seeds, run}; }

}  // namespace fuzz
