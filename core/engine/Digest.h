#pragma once

#include "engine/Task.h"
#include "policy/indexing/ResponseClassifier.h"

namespace cw {

/// What a report means for the workspace.
struct Findings {
    RunPointer run;
    Task task;
    bool wasBegun = false;
    int status = 0;
    int64_t bytes = 0;
    /// Nothing if the task's prior version stands, which only the writer can read and so must judge.
    std::optional<Verdict> verdict;
    std::optional<NewVersion> fresh;
    /// What this response's headers ask, on top of what is stored.
    RobotsDirectives headerRobots;
    /// Set if the version is now the URL's latest.
    std::optional<Confirmation> confirmation;
    std::chrono::microseconds elapsed{0};
    /// Of the fresh version.
    ResponseTraits traits;
    /// As in LoadResult.
    std::string refusedResource;

    size_t memoryHeld() const;
};

/// Parses, compresses and judges. It touches no shared state, so any thread may run it.
Findings digest(Report report);

/// Whether digest() will wait for the helper process.
bool holdsDocument(const Report &report);

} // namespace cw
