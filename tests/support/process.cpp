#include "tests/support/process.hpp"

#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/text.hpp"

namespace support {

bool eventually(const std::function<bool()>& holds, std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

Process::Process(std::vector<std::string> command, std::string_view input) {
  std::vector<char*> argv;
  argv.reserve(command.size() + 1);
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  const std::string in = folder_.write("in", input);
  const std::string out = folder_.write("out", "");
  const std::string err = folder_.write("err", "");

  pid_ = fork();
  if (pid_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (pid_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  const auto redirect = [](int stream, const std::string& path) {
    const int file = open(path.c_str(), O_RDWR | O_CLOEXEC);
    return file >= 0 && dup2(file, stream) == stream;
  };
  if (redirect(STDIN_FILENO, in) && redirect(STDOUT_FILENO, out) && redirect(STDERR_FILENO, err)) {
    execvp(argv.front(), argv.data());
  }
  _exit(127);
}

Process::~Process() {
  signal(SIGTERM);
  if (eventually([this] { return !running(); }, std::chrono::seconds(5))) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::string Process::first_line() const {
  if (!eventually([this] { return output().contains('\n'); })) {
    throw std::runtime_error("the program printed no line. Its errors: " + errors());
  }
  const std::string text = output();
  return text.substr(0, text.find('\n'));
}

std::string Process::last_line() const {
  const std::string text(base::trimmed(output()));
  return text.substr(text.rfind('\n') + 1);
}

bool Process::running() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) status_ = status;
  return !status_;
}

std::optional<int> Process::exit_code() {
  if (!eventually([this] { return !running(); }) || !WIFEXITED(*status_)) return std::nullopt;
  return WEXITSTATUS(*status_);
}

void Process::signal(int number) {
  if (running()) kill(pid_, number);
}

}  // namespace support
