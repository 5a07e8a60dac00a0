/* Everything that a Dropcade plugin needs. Start reading at plugin.h. */
#ifndef DROPCADE_DROPCADE_H
#define DROPCADE_DROPCADE_H

#include "abi.h"
#include "host.h"
#include "manifest.h"
#include "plugin.h"

#endif
