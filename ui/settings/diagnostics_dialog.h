#pragma once

#include "llm/connection.h"

class QWidget;

namespace rowan {

void showDiagnostics(const Connections &connections, QWidget *parent);
void showQuiz(const Connection &connection, QWidget *parent);

} // namespace rowan
