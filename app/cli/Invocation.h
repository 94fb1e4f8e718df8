#pragma once

#include "cli/Console.h"
#include "fetch/NetworkSetup.h"
#include "profile/Library.h"
#include "profile/Profile.h"
#include "publish/Output.h"
#include "store/Workspace.h"

#include <QCommandLineParser>

namespace cw::cli {

/// What the user typed, after the command's name has been taken off.
struct Invocation {
    const QCommandLineParser &options;
    QStringList arguments;
    NetworkSetup network = NetworkSetup::fromEnvironment();

    Workspace workspace() const { return Workspace(options.value("workspace")); }
    Library library() const { return Library(workspace().folder()); }
    /// The index of an option's value among the choices, of which the first is the default.
    Result<qsizetype> choice(const QString &option, const QStringList &choices) const;
    bool wantsJson() const { return options.isSet("json"); }
    /// For commands that only read: a mistyped path must not pass for an empty workspace.
    Result<Workspace> existingWorkspace() const;

    /// The file of -o, or else the standard output.
    Output output() const;

    /// The valid profile that results from --profile, --preset, --set and the URLs, in that order. Prints warnings.
    Result<Profile> plan(Profile profile = {}) const;
    /// Likewise, but it begins with the profile of --crawl unless the plan names a file or start URLs.
    Result<Profile> planOverCrawl() const;
};

Exit runCrawl(const Invocation &invocation);
Exit runCheck(const Invocation &invocation);
Exit runStatus(const Invocation &invocation);
Exit runPause(const Invocation &invocation);
Exit runResume(const Invocation &invocation);
Exit runTerminate(const Invocation &invocation);
Exit runChange(const Invocation &invocation);
Exit runUndo(const Invocation &invocation);
Exit runHost(const Invocation &invocation);
Exit runAdd(const Invocation &invocation);
Exit runRetry(const Invocation &invocation);
Exit runFront(const Invocation &invocation);
Exit runProbe(const Invocation &invocation);
Exit runPreview(const Invocation &invocation);
Exit runExplain(const Invocation &invocation);
Exit runTrap(const Invocation &invocation);
Exit runExport(const Invocation &invocation);
Exit runSearch(const Invocation &invocation);
Exit runApprove(const Invocation &invocation);
Exit runDecline(const Invocation &invocation);
Exit runRollback(const Invocation &invocation);
Exit runAgain(const Invocation &invocation);
Exit runDiff(const Invocation &invocation);
Exit runDelete(const Invocation &invocation);
Exit runPublish(const Invocation &invocation);
Exit runSchedule(const Invocation &invocation);
Exit runServe(const Invocation &invocation);
Exit runWorker(const Invocation &invocation);
Exit runRegex(const Invocation &invocation);
Exit runImport(const Invocation &invocation);
Exit runInspect(const Invocation &invocation);
Exit runExclusions(const Invocation &invocation);
Exit runSettings(const Invocation &invocation);
Exit runVerify(const Invocation &invocation);
Exit runOptions(const Invocation &invocation);
Exit runSample(const Invocation &invocation);
Exit runMan(const Invocation &invocation);
Exit runComplete(const Invocation &invocation);

} // namespace cw::cli
