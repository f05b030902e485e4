#include "tests/end_to_end/programs.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace end_to_end {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

json result_of(Process& process) {
  EXPECT_EQ(process.exit_code(), 0) << process.errors();
  return json::parse(process.last_line());
}

std::string output_of(Words command) {
  Process process(std::move(command));
  EXPECT_EQ(process.exit_code(), 0) << process.errors();
  return process.output();
}

std::string complaint_of(Words command) {
  Process process(std::move(command));
  EXPECT_THAT(process.exit_code(), testing::Optional(testing::Ne(0)));
  return process.errors();
}

std::string invite_of(const Process& host) {
  const std::string line = host.first_line();
  return line.starts_with('{') ? json::parse(line).at("invite").get<std::string>() : line;
}

std::string watch_invite_of(const Process& host) {
  constexpr std::string_view kLabel = "For watching only: ";
  support::eventually([&] { return host.output().contains(kLabel); });
  const std::string rest = host.output().substr(host.output().find(kLabel) + kLabel.size());
  return rest.substr(0, rest.find('\n'));
}

Person::Person(const std::string& name) {
  profile_.write("settings.toml", fmt::format("format = 1\nname = '{}'\n", name));
}

Words Person::command(const Words& arguments) const {
  return cli(arguments + Words{"--profile", profile_.path()});
}

Process& Person::run(const Words& arguments) {
  process_ = std::make_unique<Process>(command(arguments), support::Keyboard{});
  return *process_;
}

Match::Match(const std::string& server, const Words& table)
    : invite(invite_of(ada.run(Words{"host", server, "--side", "mankind"} + table))) {
  bob.run({"join", invite}).await("Mankind is placing a hero");
  ada->await(kFirstQuestion);
}

}  // namespace end_to_end
