import { type FirstKey, type Phrase, phrase } from '../messages/phrase.ts';

// The numbers and names are from hicann/opbase (op_errno.h) and hicann/runtime (acl_base_rt.h,
// rt_error_codes.h).

export const PARAM_INVALID = 161002;
export const TILING_ERROR = 561002;
export const INNER_NULLPTR = 561103;
export const NO_DEVICE = 207004;
export const RUNTIME_ERROR = 361001;

/** aclnn answers a higher rank with `PARAM_INVALID`. */
export const ACLNN_MAX_RANK = 8;

const NAMES_BY_PREFIX: Record<string, Record<number, string>> = {
  ACLNN_ERR_: { 161001: 'PARAM_NULLPTR', 161002: 'PARAM_INVALID', 361001: 'RUNTIME_ERROR', 561000: 'INNER' },
  ACLNN_ERR_INNER_: {
    561001: 'INFERSHAPE_ERROR',
    561002: 'TILING_ERROR',
    561003: 'FIND_KERNEL_ERROR',
    561101: 'CREATE_EXECUTOR',
    561102: 'NOT_TRANS_EXECUTOR',
    561103: 'NULLPTR',
    561104: 'WRONG_ATTR_INFO_SIZE',
    561105: 'KEY_CONFLICT',
    561106: 'INVALID_IMPL_MODE',
    561107: 'OPP_PATH_NOT_FOUND',
    561108: 'LOAD_JSON_FAILED',
    561109: 'JSON_VALUE_NOT_FOUND',
    561110: 'JSON_FORMAT_INVALID',
    561111: 'JSON_DTYPE_INVALID',
    561112: 'OPP_KERNEL_PKG_NOT_FOUND',
    561113: 'OP_FILE_INVALID',
    561114: 'ATTR_NUM_OUT_OF_BOUND',
    561115: 'ATTR_LEN_NOT_ENOUGH',
    561116: 'INPUT_NUM_IN_JSON_TOO_LARGE',
    561117: 'INPUT_JSON_IS_NULL',
    561118: 'STATIC_WORKSPACE_INVALID',
    561119: 'STATIC_BLOCK_DIM_INVALID',
  },
  ACL_ERROR_: {
    100000: 'INVALID_PARAM',
    100001: 'UNINITIALIZE',
    100002: 'REPEAT_INITIALIZE',
    100037: 'REPEAT_FINALIZE',
    100039: 'COMPILING_STUB_MODE',
    148049: 'INVALID_OPP_PATH',
    200000: 'BAD_ALLOC',
    200001: 'API_NOT_SUPPORT',
    200002: 'INVALID_DEVICE',
    200003: 'MEMORY_ADDRESS_UNALIGNED',
    200006: 'FEATURE_UNSUPPORTED',
    500000: 'INTERNAL_ERROR',
    500001: 'FAILURE',
    500002: 'GE_FAILURE',
    500003: 'RT_FAILURE',
    500004: 'DRV_FAILURE',
  },
  ACL_ERROR_RT_: {
    107000: 'PARAM_INVALID',
    107001: 'INVALID_DEVICEID',
    107002: 'CONTEXT_NULL',
    107003: 'STREAM_CONTEXT',
    107006: 'EVENT_TIMESTAMP_INVALID',
    107007: 'EVENT_TIMESTAMP_REVERSAL',
    107008: 'ADDR_UNALIGNED',
    107017: 'INVALID_HANDLE',
    107019: 'WAIT_TIMEOUT',
    107020: 'TASK_TIMEOUT',
    207000: 'FEATURE_NOT_SUPPORT',
    207001: 'MEMORY_ALLOCATION',
    207002: 'MEMORY_FREE',
    207003: 'AICORE_OVER_FLOW',
    207004: 'NO_DEVICE',
    207005: 'RESOURCE_ALLOC_FAIL',
    207006: 'NO_PERMISSION',
    207007: 'NO_EVENT_RESOURCE',
    207008: 'NO_STREAM_RESOURCE',
    207018: 'DEVICE_OOM',
    507000: 'INTERNAL_ERROR',
    507001: 'TS_ERROR',
    507008: 'SOC_VERSION',
    507010: 'LOST_HEARTBEAT',
    507011: 'MODEL_EXECUTE',
    507013: 'SYS_DMA',
    507014: 'AICORE_TIMEOUT',
    507015: 'AICORE_EXCEPTION',
    507016: 'AICORE_TRAP_EXCEPTION',
    507017: 'AICPU_TIMEOUT',
    507018: 'AICPU_EXCEPTION',
    507033: 'DEV_SETUP_ERROR',
    507034: 'VECTOR_CORE_TIMEOUT',
    507035: 'VECTOR_CORE_EXCEPTION',
    507036: 'VECTOR_CORE_TRAP_EXCEPTION',
    507046: 'STREAM_SYNC_TIMEOUT',
    507047: 'EVENT_SYNC_TIMEOUT',
    507053: 'DEVICE_MEM_ERROR',
    507054: 'HBM_MULTI_BIT_ECC_ERROR',
    507899: 'DRV_INTERNAL_ERROR',
  },
};

export function statusName(status: number): string | null {
  const entry = Object.entries(NAMES_BY_PREFIX).find(([, names]) => status in names);
  return entry ? entry[0] + entry[1][status] : null;
}

/**
 * After a device fault, the device's context cannot be trusted. Phase two reports any failed launch as
 * `RUNTIME_ERROR`, whatever the runtime's own status was.
 */
export const isDeviceFault = (status: number): boolean =>
  status === RUNTIME_ERROR || (status >= 507000 && status < 508000);

/** A call of an operator that has no kernel for the chip passes the checks, and then fails in this way. */
export const isMissingKernel = (status: number | null): boolean =>
  status === 561003 || status === INNER_NULLPTR;

const HINTS: readonly [FirstKey, readonly number[]][] = [
  ['hint.parameters', [PARAM_INVALID]],
  ['hint.kernels', [148049, 561003, 561103, 561107, 561108, 561112]],
  ['hint.stubs', [100039]],
  ['hint.memory', [200000, 207001, 207018]],
  ['hint.permission', [207006]],
  ['hint.driver', [107001, 200002, NO_DEVICE, 500004, 507008, 507033, 507899]],
];

export function hintFor(status: number): Phrase {
  const hint = HINTS.find(([, statuses]) => statuses.includes(status));
  return phrase(hint?.[0] ?? (isDeviceFault(status) ? 'hint.deviceFault' : 'hint.logs'));
}

/** aclInit asks the driver for the chip's name, so it fails when no device can be reached, with a vague status. */
export function hintForInit(status: number): Phrase {
  const hint = hintFor(status);
  return ['hint.stubs', 'hint.permission'].includes(hint.key) ? hint : phrase('hint.init');
}
