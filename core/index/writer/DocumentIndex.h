#pragma once

#include "index/writer/SnapshotJournal.h"
#include "store/Versions.h"

#include <algorithm>
#include <map>

namespace cw {

struct StoredDocument {
    UrlId url = UrlId::None;
    /// Of a shared document: the version that was stored last, with the collections and fields of all series.
    DocumentEntry entry;
    int64_t change = 0;
    std::string series;

    bool exists() const { return entry.exists(); }
    bool isShared() const { return std::ranges::count(series, ',') > 2; }
};

/// Changes to documents are numbered in their order, and none is less than this for its time.
inline int64_t changeNumberAt(WallTime time)
{
    return time.time_since_epoch().count() * 1000;
}

/// A version that has just been stored, and so need not be read back.
struct FreshVersion {
    const NewVersion &version;
    std::string_view host;
};

/// Keeps the document table, the word index and the snapshots in step. Only the workspace's owner may change them.
class DocumentIndex
{
public:
    explicit DocumentIndex(Database &database);

    StoredDocument find(UrlId url) const;
    /// Returns what each series has of the document.
    std::map<SeriesId, DocumentEntry> findMembers(const StoredDocument &present) const;
    /// Returns what `series` has of the document.
    DocumentEntry findEntry(const StoredDocument &present, SeriesId series) const;
    /// Makes this version the URL's document, which then belongs to the series too.
    void put(const StoredDocument &present, const DocumentEntry &entry, SeriesId series,
             const FreshVersion *fresh = nullptr);
    void remove(const StoredDocument &present);
    /// The document stays if another series has indexed it too.
    void leave(const StoredDocument &present, SeriesId series);

    /// Moves load times that lie in the future to now. Such documents would never count as old, or as unconfirmed.
    void clampLoadTimes();
    SnapshotJournal &snapshots() { return m_snapshots; }

    /// Must run before each commit, and before a version is deleted.
    void flush();
    /// Must run after a rollback.
    void discard();

private:
    /// A row of the word index.
    struct Words {
        VersionId version;
        std::string title;
        std::string description;
        std::string headings;
        std::string text;
        std::string facets;

        static Words of(VersionId version, const Content &content, bool skipsStopWords, std::string_view host,
                        const DocumentEntry &entry);
        void write(Database &database, const char *sql) const;
    };

    /// The entries with which a version's words are to be deleted, and then to be added.
    struct Pending {
        std::optional<DocumentEntry> deletion;
        std::optional<DocumentEntry> addition;
    };

    void writeMembers(const StoredDocument &present, const std::map<SeriesId, DocumentEntry> &members,
                      SeriesId shownSeries, const FreshVersion *fresh = nullptr);
    void writeDocument(const StoredDocument &present, const DocumentEntry &entry, const std::string &seriesList,
                       const FreshVersion *fresh);
    std::string readTerms(VersionId version) const;
    int64_t nextChange();
    void addFresh(Words words);
    void writeFresh();
    void deferDeletion(const DocumentEntry &entry);

    Database &m_database;
    SnapshotJournal m_snapshots{m_database};
    int64_t m_lastChange;
    std::vector<Words> m_fresh;
    size_t m_freshBytes = 0;
    /// FTS5 writes out a segment whenever a row id is not above the last, so old versions wait here, in order.
    std::map<VersionId, Pending> m_pending;
};

} // namespace cw
