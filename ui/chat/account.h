#pragma once

#include "answer/answer.h"

#include <QWidget>

/// The parts of a card that say how its answer came about.
namespace rowan {

/// Fills `layout` with what was done, in order.
void listSteps(QLayout &layout, const Transcript &transcript);
/// Fills `layout` with the checks that found nothing.
void listPassedChecks(QLayout &layout, const Outcome &answer);
/// Such as “1.9 s · 1,240 tokens”.
QString costLine(const Revision &revision);
/// Such as “2. Asked again: South leads…”.
QString revisionLine(const Revision &revision, int position);

/// Opens a window with every request, exactly as it was sent.
void showSentRequests(QWidget *parent, const Revision &revision);
/// The requests as one text.
QString requestsText(const QList<QList<Message>> &requests);

} // namespace rowan
