#include "hosts/HostRulesPane.h"

#include "base/Tr.h"
#include "plan/OptionInput.h"
#include "profile/Validation.h"
#include "tools/PatternEdit.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace cw {

namespace {

/// One below the option's least value stands for "not set".
QSpinBox *newOptionalNumber(const char *optionName)
{
    const auto &field = std::get<IntegerField>((*findOption(optionName))->field);
    auto *box = new QSpinBox;
    box->setObjectName(QString("host.") + optionName);
    box->setRange(int(field.minimum - 1), int(field.maximum));
    box->setSpecialValueText(HostRulesPane::tr("As in the profile"));
    showUnit(*box, field);
    return box;
}

std::optional<int64_t> numberIn(const QSpinBox *box)
{
    return box->value() == box->minimum() ? std::nullopt : std::optional<int64_t>(box->value());
}

} // namespace

HostRulesPane::HostRulesPane(const Workspace &workspace)
    : m_doNotFollow(new PatternEdit("host.doNotFollow", tr("Do not follow"))),
      m_doNotIndex(new PatternEdit("host.doNotIndex", tr("Do not index"))), m_delay(newOptionalNumber("delayMs")),
      m_parallel(newOptionalNumber("MaxSameHostInQueue")), m_renderer(new QComboBox)
{
    m_renderer->setObjectName("host.renderer");
    m_renderer->addItem(tr("As in the profile"));
    for (const Choice &choice : std::get<ChoiceField>((*findOption("renderer"))->field).choices)
        m_renderer->addItem(Tr::tr(choice.label));
    auto *form = new QFormLayout(this);
    form->addRow(tr("Do not &follow"), m_doNotFollow);
    form->addRow(tr("Do not &index"), m_doNotIndex);
    form->addRow(tr("&Wait between requests"), m_delay);
    form->addRow(tr("Re&quests at once"), m_parallel);
    form->addRow(tr("Read &pages"), m_renderer);
    for (PatternEdit *patterns : {m_doNotFollow, m_doNotIndex}) {
        patterns->offerTester(workspace);
        connect(patterns, &PatternEdit::changed, this, &HostRulesPane::changed);
    }
    for (const QSpinBox *box : {m_delay, m_parallel})
        connect(box, &QSpinBox::valueChanged, this, &HostRulesPane::changed);
    connect(m_renderer, &QComboBox::currentIndexChanged, this, &HostRulesPane::changed);
}

void HostRulesPane::load(const HostRules &rules)
{
    m_doNotFollow->setLines(rules.doNotFollow);
    m_doNotIndex->setLines(rules.doNotIndex);
    m_delay->setValue(int(rules.delayMs.value_or(m_delay->minimum())));
    m_parallel->setValue(int(rules.requestsPerHost.value_or(m_parallel->minimum())));
    m_renderer->setCurrentIndex(rules.renderer ? int(*rules.renderer) + 1 : 0);
}

void HostRulesPane::store(HostRules &rules) const
{
    rules.doNotFollow = m_doNotFollow->lines();
    rules.doNotIndex = m_doNotIndex->lines();
    rules.delayMs = numberIn(m_delay);
    rules.requestsPerHost = numberIn(m_parallel);
    rules.renderer =
        m_renderer->currentIndex() == 0 ? std::nullopt : std::optional(Renderer(m_renderer->currentIndex() - 1));
}

} // namespace cw
