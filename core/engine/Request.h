#pragma once

#include "base/Language.h"
#include "engine/CrawlStatus.h"
#include "fetch/Secrets.h"
#include "index/retention/Deletion.h"

namespace cw {

enum class Command {
    Describe,
    Start,
    /// Starts a new crawl with the profile of this one.
    RunAgain,
    Pause,
    PauseAll,
    /// Pauses a running crawl as the end of a program does, so that the next start offers to resume it.
    Interrupt,
    Resume,
    /// Resumes the crawl only if it was still running when its process ended.
    Recover,
    Terminate,
    TerminateAll,
    /// Applies the removals that wait for approval.
    Approve,
    /// Only those of deleteold, and not if they amount to a mass loss.
    ApproveCleanUp,
    /// Keeps the documents whose removal waits for approval.
    Decline,
    Delete,
    /// Restores the documents of the crawl's profile to their state at the end of this crawl.
    Rollback,

    // These are recorded as changes of the crawl.
    ChangeRules,
    AddStartPoints,
    /// Queues failed and held URLs again: the given ones, those of the host, or all.
    Retry,
    MoveToFront,
    PauseHost,
    /// Also takes a dropped host back.
    ResumeHost,
    DropHost,
    DelayHost,
    ReleaseTrap,
    /// Adds the trap's rule to the crawl.
    ExcludeTrap,
    Undo,
};

/// What the scheduler saw of a series when it found a run due.
struct DueRun {
    WallTime anchor;
    WallTime lastStart;
};

/// All that a front end can ask of the engine, in this process or over the owner's socket.
struct Request {
    Command command = Command::Describe;
    /// For Describe, empty means every crawl.
    QString handle;
    /// For Start.
    std::optional<Profile> profile;
    /// For Resume and ChangeRules: NAME=VALUE.
    QStringList settings;
    QStringList urls;
    QString host;
    /// For DelayHost. Nothing means the crawl's own delay.
    std::optional<int64_t> delayMs;
    /// Its number in the crawl, from 1.
    int trap = 0;
    /// Asks for the details of the crawl, or without a handle for those of the running ones.
    std::optional<HostQuery> hosts;
    /// From a process other than the owner.
    Secrets::Values secrets;
    /// For Start and RunAgain.
    RunMode mode = RunMode::Ordinary;
    /// For a Start by the scheduler. The reply is empty if the run must wait, or has been started by another process.
    std::optional<DueRun> due;
    Deletion deletion;
    /// Of the sentences in the reply.
    QLocale::Language language = threadLanguage();
};

/// The crawls that the request concerned, newest first.
using Reply = Result<std::vector<CrawlStatus>>;
using ReplyHandler = std::function<void(Reply)>;

struct Call {
    Request request;
    ReplyHandler reply;
};

} // namespace cw
