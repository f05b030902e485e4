#pragma once

// Running invaders-cli as a script or a person would.

#include <memory>

#include <nlohmann/json.hpp>

#include "tests/end_to_end/server_process.hpp"

namespace end_to_end {

using nlohmann::json;
using support::Process;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

// Each waits for the program to end, and checks that it succeeded, or failed.
json result_of(Process& process);  // its last line
std::string output_of(Words command);
std::string complaint_of(Words command);

std::string invite_of(const Process& host);        // with or without --json
std::string watch_invite_of(const Process& host);  // without

// Somebody with a profile, and so a key, of their own.
class Person {
 public:
  explicit Person(const std::string& name);

  Words command(const Words& arguments) const;
  // With a keyboard. The process lasts until this person's next one has started.
  Process& run(const Words& arguments);
  Process* operator->() { return process_.get(); }
  Process& operator*() { return *process_; }

 private:
  support::TempDir profile_;
  std::unique_ptr<Process> process_;
};

// Ada plays Mankind, and is being asked where her hero goes. Bob plays the Invader.
struct Match {
  explicit Match(const std::string& server, const Words& table = {});

  Person ada{"Ada"};
  Person bob{"Bob"};
  std::string invite;
};

inline constexpr std::string_view kFirstQuestion = "Choose a zone for your hero";
inline constexpr std::string_view kVerified = "The deal and every move check out.";

}  // namespace end_to_end
