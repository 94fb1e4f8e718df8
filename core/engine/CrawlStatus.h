#pragma once

#include "engine/Estimate.h"
#include "fetch/Load.h"
#include "policy/Trap.h"
#include "store/Changes.h"

namespace cw {

/// A crawl at one moment, as the window and the command line show it.
struct CrawlStatus {
    QString handle;
    QString name;
    CrawlState state = CrawlState::Running;
    WallTime started;
    std::array<int64_t, allOutcomes.size()> counts{};
    int64_t loading = 0;
    int64_t bytes = 0;
    Milliseconds duration{0};
    int64_t maxPages = 0;
    /// Documents that wait for approval of their removal.
    int64_t removals = 0;
    /// Documents that it has taken out of the index.
    int64_t removedCount = 0;
    Alarm alarm = Alarm::None;
    /// Whether any start point led to a page.
    bool hasResult = false;
    int64_t pages = 0; ///< As counted for maxPages.
    /// What makes the result incomplete.
    QStringList attention;
    /// What the user should know although nothing is wrong.
    QStringList notes;
    /// Paused by the end of a program, not by the user.
    bool wasInterrupted = false;
    /// Paused because the disk is nearly full.
    bool lacksSpace = false;
    int64_t responses = 0;
    Milliseconds responseTime{0}; ///< Of all responses together.
    /// Over the last few seconds; 0 unless it is running.
    double pagesPerSecond = 0;
    double bytesPerSecond = 0;
    /// All that were found, whether or not they still hold URLs.
    std::vector<Trap> traps;

    // The rest is filled in only for a request with a HostQuery.
    Estimate estimate;
    int64_t hostCount = 0;
    int64_t matchingHosts = 0;
    std::vector<HostStatus> hosts;
    /// The oldest first.
    std::vector<LoadProgress> transfers;
    /// Nothing unless the crawl is open and uses workers.
    std::optional<std::vector<WorkerStatus>> workers;
    /// The latest ones, oldest first.
    std::vector<Change> changes;

    int64_t count(Outcome outcome) const { return counts.at(size_t(outcome)); }
    int64_t discovered() const;
    /// Speed now, or on average if it is not running.
    QString describeSpeed() const;
    /// Describing many hosts takes the engine some time, so those who poll for them should leave this much in between.
    Milliseconds pollInterval() const;
    bool hasEnded() const { return state != CrawlState::Running && state != CrawlState::Paused; }
};

/// Stable, for programs.
const char *nameOf(CrawlState state);
const char *nameOf(Alarm alarm);
QString labelOf(CrawlState state);

} // namespace cw
