#pragma once

#include "base/Result.h"
#include "fetch/NetworkSetup.h"
#include "parse/Page.h"
#include "parse/RobotsRules.h"
#include "policy/Verdict.h"
#include "profile/Profile.h"

#include <QStringList>

#include <stop_token>

namespace cw {

/// What one request found out about a URL.
struct Probe {
    Url url;
    /// What a crawl would record for it as a start point.
    Verdict verdict;
    int status = 0;
    std::string mediaType;
    Page page;
    /// Null if robots.txt could not be read.
    std::shared_ptr<const RobotsRules> robots;
    /// The least wait between requests to its host, by the profile and robots.txt.
    Milliseconds delay{0};
    /// The login is only a user and a password, and no server has asked for them.
    bool isPasswordUnused = false;
    bool hasLoginForm = false;

    /// The verdict of robots.txt, with its line.
    QString describeRobots() const;
    QString describeAnswer() const;
    /// For a URL that needs a login.
    Result<QString> describeLogin() const;
    QStringList sitemaps() const;
};

struct ProbePlan {
    Profile profile;
    std::vector<Url> urls;
    /// If so, each probe describes where its URL ends up.
    bool followsRedirects = false;
    /// Whose settings apply; empty for the defaults.
    QString workspaceFolder;
};

/// Loads a few URLs as the profile would, politely and under the address rule, and stores nothing. Blocks until each
/// has its probe, in the order given, or until it is cancelled.
Result<std::vector<Probe>> probe(ProbePlan plan, NetworkSetup setup, const std::stop_token &stopToken = {});

} // namespace cw
