#include "common/base/language.hpp"

#include <atomic>

#include <fmt/format.h>

namespace base {
namespace {

std::atomic<const Catalogue*> spoken;
thread_local int english_scopes = 0;

const char* look_up(const char* context, const char* english, std::optional<int> count) {
  const Catalogue* catalogue = english_scopes > 0 ? nullptr : spoken.load();
  return catalogue == nullptr ? nullptr : catalogue->find(context, english, count);
}

}  // namespace

void set_language(const Catalogue* catalogue) { spoken = catalogue; }

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }

std::string translated(const char* context, fmt::string_view id, std::optional<int> count,
                       fmt::string_view english, fmt::format_args args) {
  const char* translation = look_up(context, id.data(), count);  // a literal, so it is terminated
  return fmt::vformat(translation == nullptr ? english : translation, args);
}

std::string_view Phrase::text() const {
  const char* translation = look_up(context_, english_, std::nullopt);
  return translation == nullptr ? english_ : translation;
}

}  // namespace base
