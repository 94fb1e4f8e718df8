#include "monitor/LogFilterBar.h"

#include "widgets/Actions.h"
#include "widgets/Layouts.h"

#include <QCheckBox>
#include <QComboBox>

namespace cw {

LogFilterBar::LogFilterBar()
    : m_text(newFilterField("logText", tr("Text in URL, title or reason"))), m_isPattern(new QCheckBox(tr("Pattern"))),
      m_outcome(new QComboBox), m_status(newFilterField("logStatus", tr("Status"))),
      m_area(newFilterField("logArea", tr("Host or folder")))
{
    m_isPattern->setObjectName("logPattern");
    m_isPattern->setToolTip(tr("Read the text as a pattern for the whole URL"));
    m_status->setToolTip(tr("Such as 404 or 5xx"));
    m_status->setMaximumWidth(12 * fontMetrics().averageCharWidth());
    m_area->setToolTip(tr("Such as example.org, *.example.org or example.org/docs/"));
    m_outcome->setObjectName("logOutcome");
    m_outcome->setAccessibleName(tr("Outcome"));
    m_outcome->addItem(tr("Any outcome"));
    for (const Outcome outcome : allOutcomes) {
        if (outcome != Outcome::Queued)
            m_outcome->addItem(labelOf(outcome), int(outcome));
    }
    setLayout(rowOf({{m_text, 3}, m_isPattern, m_outcome, m_status, {m_area, 2}}));
    layout()->setContentsMargins({});

    for (QLineEdit *field : {m_text, m_status, m_area})
        connect(field, &QLineEdit::textChanged, this, &LogFilterBar::changed);
    connect(m_isPattern, &QCheckBox::toggled, this, &LogFilterBar::changed);
    connect(m_outcome, &QComboBox::currentIndexChanged, this, [this] {
        m_reason.reset();
        emit changed();
    });
}

LogFilter LogFilterBar::filter() const
{
    const QVariant outcome = m_outcome->currentData();
    return {m_text->text(),
            m_isPattern->isChecked(),
            outcome.isValid() ? std::optional(Outcome(outcome.toInt())) : std::nullopt,
            m_reason,
            m_status->text(),
            m_area->text()};
}

void LogFilterBar::setFilter(const LogFilter &filter)
{
    {
        const QSignalBlocker onlyOnce(this);
        m_text->setText(filter.text);
        m_isPattern->setChecked(filter.isPattern);
        m_outcome->setCurrentIndex(filter.outcome ? m_outcome->findData(int(*filter.outcome)) : 0);
        m_status->setText(filter.status);
        m_area->setText(filter.area);
        m_reason = filter.reason;
    }
    emit changed();
}

} // namespace cw
