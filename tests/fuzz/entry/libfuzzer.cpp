// What libFuzzer calls. The program's name picks the target, and --seeds=DIR writes its seeds
// there.

#include <filesystem>
#include <span>

#include "common/platform/files.hpp"
#include "common/wire/protobuf_log.hpp"
#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/target.hpp"

namespace {

fuzz::Target target;
std::vector<std::string> seeds;

void write_seeds(const std::filesystem::path& folder) {
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    platform::replace_file(folder / fmt::format("seed-{}", index), seeds[index]).value();
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span words(*argv, static_cast<std::size_t>(*argc));
  for (const fuzz::Target& each : fuzz::all_targets()) {
    if (std::string_view(words.front()).ends_with(each.name)) target = each;
  }
  fuzz::require(!target.name.empty(), "the program's name must end in a target's");
  wire::silence_protobuf();
  seeds = target.seeds();
  constexpr std::string_view kFlag = "--seeds=";
  for (const std::string_view word : words) {
    if (word.starts_with(kFlag)) write_seeds(word.substr(kFlag.size()));
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  game::FastRandom random(seed);
  if (random.below(4) == 0) return LLVMFuzzerMutate(data, size, max_size);
  return fuzz::mutated({data, size}, seeds, random).copy(data, max_size);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  target.run({data, size});
  return 0;
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
