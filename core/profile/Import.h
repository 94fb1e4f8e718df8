#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <QStringList>

namespace cw {

/// One crawl that a file described.
struct Imported {
    /// Where it came from: "calls.txt, line 3".
    QString place;
    Profile profile;
    /// Each difference from what YaCy did, and whatever was not understood.
    QStringList notes;
    /// Why it is refused; empty if it is not.
    QStringList faults;
    bool isFromYacy = false;
};

/// Reads our JSON or any of YaCy's forms. The result is never empty.
Result<std::vector<Imported>> importText(const QString &text);
/// These two give one entry with a fault for what cannot be read.
std::vector<Imported> importFrom(const QString &source, const Result<QString> &text);
std::vector<Imported> importFiles(const QStringList &paths);
/// For a file that must describe exactly one usable crawl.
Result<Imported> importOne(const QString &path);

/// Its part of a report. `savedAs` is empty if it was refused.
QString describeImport(const Imported &imported, const QString &savedAs);

/// What a profile from someone else could do beyond crawling public pages, a sentence each.
QStringList describeRisks(const Profile &profile);
void removeRisks(Profile &profile);

} // namespace cw
