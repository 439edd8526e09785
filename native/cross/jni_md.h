/* What jni.h needs to know about a platform, for the 64-bit ones that a release is compiled for. */
#pragma once

#include <stdint.h>

#ifdef _WIN32
#define JNIEXPORT __declspec(dllexport)
#else
#define JNIEXPORT __attribute__((visibility("default")))
#endif
#define JNIIMPORT
#define JNICALL

typedef int32_t jint;
typedef int64_t jlong;
typedef int8_t jbyte;
