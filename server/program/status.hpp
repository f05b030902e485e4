#pragma once

#include <mutex>
#include <optional>

#include "server/http/http.hpp"
#include "server/net/server.hpp"

namespace server {

// The pages on the metrics port. A server reports to it from its own thread, so a scrape never
// holds up play, and a server that has hung is seen to be silent.
class Status {
 public:
  static constexpr std::chrono::milliseconds kBetweenReports{250};
  static constexpr std::chrono::seconds kLongestSilence{5};  // for /live

  void report(const std::optional<Figures>& figures, base::Time now);  // none: it has stopped
  http::Page page(std::string_view path, base::Time now) const;

 private:
  mutable std::mutex mutex_;
  std::optional<Figures> figures_;
  base::Time reported_at_;
};

}  // namespace server
