#include "monitor/CountsPanel.h"

#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Theme.h"

#include <QGridLayout>
#include <QLocale>
#include <QPainter>

namespace cw {

namespace {

constexpr Outcome shownOutcomes[] = {Outcome::Indexed, Outcome::Loaded, Outcome::Known,  Outcome::Redirected,
                                     Outcome::Failed,  Outcome::Held,   Outcome::Queued, Outcome::Rejected};

QString describeProgress(const CrawlStatus &status)
{
    const int64_t accepted = status.discovered() - status.count(Outcome::Rejected);
    const int64_t left = status.count(Outcome::Queued) + status.count(Outcome::Held);
    return left == 0 ? QString() : CountsPanel::tr("%1% done.").arg(100 * (accepted - left) / accepted);
}

} // namespace

Shares progressOf(const CrawlStatus &status)
{
    Shares shares;
    for (const Outcome outcome : shownOutcomes) {
        if (outcome != Outcome::Rejected)
            shares.push_back({outcome, status.count(outcome), outcome == Outcome::Queued});
    }
    return shares;
}

class OutcomeBar : public QWidget
{
public:
    OutcomeBar() { setFixedHeight(fontMetrics().height() / 2); }

    void setShares(Shares shares)
    {
        m_shares = std::move(shares);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintShares(painter, rect(), m_shares, palette());
    }

private:
    Shares m_shares;
};

CountsPanel::CountsPanel(const QString &prefix)
    : m_bar(new OutcomeBar), m_outlook(new PlainLabel), m_rate(new PlainLabel)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(3);
    int column = 0;
    for (const Outcome outcome : shownOutcomes) {
        auto *count = m_counts[outcome] = new PlainLabel;
        count->setObjectName(prefix + nameOf(outcome) + "Count");
        count->setAccessibleDescription(labelOf(outcome));
        count->setFont(scaledFont(font(), 1.6));
        auto *caption = new PlainLabel(outcome == Outcome::Loaded ? tr("Not indexed") : labelOf(outcome));
        caption->setTone(outcome);
        for (PlainLabel *label : {count, caption}) {
            label->setWordWrap(false);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        layout->addWidget(count, 0, column);
        layout->addWidget(caption, 1, column);
        layout->setColumnStretch(column++, 1);
    }
    m_outlook->setObjectName(prefix + "outlook");
    m_rate->setObjectName(prefix + "rate");
    m_rate->setMuted();
    // Each keeps to one line, so that the tables below do not jump as the words change.
    m_outlook->setWordWrap(false);
    m_rate->setWordWrap(false);
    m_outlook->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(m_bar, 2, 0, 1, column);
    layout->addLayout(rowOf({{m_outlook, 1}, m_rate}), 3, 0, 1, column);
}

void CountsPanel::apply(const CrawlStatus &status)
{
    for (const auto &[outcome, label] : m_counts)
        label->setText(locale().toString(qint64(status.count(outcome))));
    m_bar->setShares(progressOf(status));
    const Estimate &estimate = status.estimate;
    m_outlook->setText(QString("%1 %2").arg(describeProgress(status), estimate.describe()).trimmed());
    m_outlook->setToolTip(plainTooltip(m_outlook->text()));
    m_rate->setText(tr("%1. Loaded %2 in %3.")
                        .arg(status.describeSpeed(), locale().formattedDataSize(status.bytes, 1),
                             describeDuration(status.duration)));
}

} // namespace cw
