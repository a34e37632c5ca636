rowan_library(rowan_ui FOLDER . WIDGETS PUBLIC rowan_report rowan_doctor Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg)
