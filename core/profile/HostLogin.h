#pragma once

#include "base/Result.h"
#include "profile/Profile.h"
#include "url/Url.h"

#include <QStringList>

#include <functional>

namespace cw {

/// Whether the crawl is somebody on this host.
bool hasLogin(const HostRules &rules);
bool needsPassword(const HostRules &rules);

/// "Name: value". A secret must be a reference: ${VARIABLE}, or ${password} for the host's own.
Status checkHeaderLine(std::string_view line);
Status checkVariableName(std::string_view name);
/// Replaces each reference by what `valueOf` gives for its name.
std::string expandReferences(std::string_view line, const std::function<std::string(const std::string &)> &valueOf);

/// The environment variables that its login reads.
std::vector<std::string> variablesOf(const HostRules &rules);

/// A sentence for each host that is sent a variable, a file or a ticket. A profile from someone else must not send
/// those away unseen.
QStringList describeSecretsSent(const Profile &profile);

/// The origins that a host's login belongs to: those of the typed start points on the host, else those of the listed
/// ones, else its https origin. An http one counts only if there is no https one.
std::vector<std::string> loginOriginsOf(const Profile &profile, const std::string &host,
                                        const std::vector<Url> &listed = {});

/// The name under which the keychain holds a password.
std::string secretName(std::string_view user, std::string_view origin);

/// The key of `hosts` that stands for the URL's host, or else a new one.
std::string hostKeyFor(const Profile &profile, const Url &url);

struct TypedSecret {
    std::string name;
    std::string password;
};

/// Takes user and password out of the start URLs. The user goes to the host's rules; the caller must keep the rest.
std::vector<TypedSecret> takeLoginsFromUrls(Profile &profile);

} // namespace cw
