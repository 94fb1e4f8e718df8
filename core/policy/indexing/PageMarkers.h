#pragma once

#include "policy/Verdict.h"

#include <optional>
#include <string_view>

/// Known headers, markup and phrases of substitute pages. No list can be complete, so these only add to the signals
/// that need no language.
namespace cw::markers {

/// Returns BotChallenge, ErrorPage or Soft404 if `text` has a phrase of such a page, in one of about twenty languages.
std::optional<Reason> findPhrase(std::string_view text);

/// `head` is the status line and the headers of a response.
bool hasChallengeHeader(std::string_view head);
/// The markup of a known bot-protection product.
bool hasChallengeMarkup(std::string_view body);
/// A script that sets a cookie or searches for a hash, and then requests the page again.
bool hasChallengeScript(std::string_view body);
bool hasPasswordField(std::string_view body);

} // namespace cw::markers
