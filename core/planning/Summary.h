#pragma once

#include "planning/Prediction.h"

namespace cw {

using FateCounts = std::array<int64_t, fateCount>;

/// A prediction in figures.
struct Summary {
    struct Rule {
        Verdict verdict;
        int64_t urls = 0;
    };

    /// By folder of the map, with all below it. The first is the total.
    std::vector<FateCounts> folders;
    /// What decided the URLs that are not indexed; the most URLs first.
    std::vector<Rule> rules;
    int64_t uncertain = 0;
    int64_t bytes = 0;
    Milliseconds time{0};

    int64_t count(Fate fate) const { return folders.front().at(size_t(fate)); }
    /// The counts, size and time.
    QString describe() const;
    /// Where the map ends, and what else makes the figures inexact.
    QString describeLimits() const;
};

Summary summarise(const Prediction &prediction);

struct UrlNote {
    QString url;
    Fate fate;
    QString message;
};

/// The first of the reached URLs in a folder or below it. Those directly in it come first.
std::vector<UrlNote> urlsInFolder(const Prediction &prediction, uint32_t folder, size_t limit);

/// The pages that an edit brings in or leaves out.
struct Difference {
    static constexpr size_t mostExamples = 500;

    int64_t gained = 0;
    int64_t lost = 0;
    /// Of the lost, those that no rule names: the way to them is gone.
    int64_t cutOff = 0;
    std::vector<UrlNote> gains;
    std::vector<UrlNote> losses;

    QString describe() const;
};

/// Both must be of the same map.
Difference compare(const Prediction &before, const Prediction &after);

} // namespace cw
