#include "client/ui/app/notices.hpp"

#include "common/base/language.hpp"
#include "common/base/text.hpp"

namespace ui {

void Notices::show(std::string text, base::Time now) {
  text_ = std::move(text);
  until_ = now + std::chrono::seconds(5);
}

// The chat has the whole of it.
void Notices::show_announcement(const std::string& text, base::Time now) {
  constexpr std::size_t kLongest = 60;
  const std::string start = base::excerpt(text, kLongest);
  text_ = fmt::format("{}: {}{}", base::tr("Announcement"), start, start == text ? "" : "…");
  until_ = now + std::chrono::seconds(15);
}

}  // namespace ui
