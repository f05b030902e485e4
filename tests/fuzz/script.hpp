#pragma once

// What happens to a lobby, step by step. It is written as a Protobuf message with a field for each
// step, so that mutation adds, drops and changes whole steps.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

struct Step {
  enum class Kind : std::uint8_t {
    Request,   // `bytes`, with the codes and ids that could not be guessed filled in
    Raw,       // `bytes`, as they are
    Greet,     // on a new connection, with the key numbered `amount`
    Connect,   // and say nothing
    ComeBack,  // to the seat last held
    Drop,
    Play,  // `amount` legal answers, by whoever is asked
    Wait,  // 2 to the power of `amount` milliseconds
    Crash,
    Restart,
    FillStore,  // or empty it again
    SlowStore,  // or make it quick again
    Commit,     // a slow store finishes
  };

  Kind kind{};
  std::uint64_t actor = 0;
  std::uint64_t amount = 0;
  std::string bytes;
};
using Script = std::vector<Step>;

Script read_script(std::string_view input);  // empty if it cannot be read
std::string write_script(const Script& script);

// Between them these make every request, and bring matches to every kind of end.
std::vector<Script> sample_scripts();

}  // namespace fuzz
