#pragma once

#include "policy/PlanReview.h"
#include "widgets/Background.h"

#include <QUndoStack>

namespace cw {

/// The profile that is being edited, with its history and what is wrong with it.
class PlanModel : public QObject
{
    Q_OBJECT

public:
    struct Review {
        std::vector<Problem> problems;
        std::vector<Warning> warnings;
    };

    /// What the list of file mode holds.
    struct ListReport {
        bool isPending = false;
        size_t urls = 0;
        QStringList faults;
        QString error;
    };

    explicit PlanModel(QObject *parent = nullptr);

    const Profile &profile() const { return m_profile; }
    const Review &review() const { return m_review; }
    const ListReport &listReport() const { return m_listReport; }
    bool isValid() const { return !m_isReviewPending && m_review.problems.empty(); }
    /// Whether the reviews are up to date and have found no obstacle.
    bool isStartable() const;
    QUndoStack &history() { return m_history; }

    /// Forgets the history.
    void reset(Profile profile);
    /// A step that can be undone. Steps in a row from the same `source` widget merge, and do not emit replaced().
    void edit(const std::function<void(Profile &)> &change, const QObject *source = nullptr);
    /// Reads the list file again.
    void reviewList();

signals:
    /// The values have changed by other means than typing.
    void replaced();
    void reviewed();

private:
    class Step;

    void startReview();

    Profile m_profile;
    /// As it was after the last step, to tell what the next one changes.
    Profile m_previous;
    QUndoStack m_history;
    Review m_review;
    bool m_isReviewPending = false;
    ListReport m_listReport;
    Background<Review> m_reviewJob;
    Background<ListReport> m_listJob;
};

} // namespace cw
