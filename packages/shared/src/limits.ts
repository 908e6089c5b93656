export const MIB = 2 ** 20;

/** A tensor, its result and its analysis must fit in a browser tab together. */
export const MAX_ELEMENTS = 2 ** 24;
export const MAX_TENSOR_BYTES = 256 * MIB;
/** The limit is above aclnn's own limit of 8, so that users can see aclnn's refusal. */
export const MAX_RANK = 16;
/** No operator has more inputs or more outputs. The offsets in their stream then fit in 32 bits. */
export const MAX_CALL_TENSORS = 8;

/** The limit is in characters. It allows a pasted function with its comments. */
export const MAX_FORMULA_LENGTH = 2000;
/** Brackets and operations may lie this deep inside one another. */
export const MAX_FORMULA_DEPTH = 100;
export const MAX_FORMULA_STEPS = 64;
/** Blame needs every step's output, so all of them are held together. */
export const MAX_FORMULA_BYTES = 512 * MIB;

/**
 * The limit counts the products in a call's or a formula's matrix multiplications. It is four times those of
 * two matrices of 1024 by 1024. Past it, only a sample of the results gets a reference.
 */
export const MAX_REFERENCE_PRODUCTS = 2 ** 32;

/** The limit allows two million numbers at full precision. Larger tensors belong in binary files. */
export const MAX_TEXT_LENGTH = 48 * MIB;
/** The limit applies to pipes and saved files, which are read whole. */
export const MAX_FILE_BYTES = 1024 * MIB;
export const MAX_FILE_TENSORS = 100_000;
/** The limit covers the members of a zip, and the files that are listed in a folder. */
export const MAX_FOLDER_FILES = 200_000;
/** The pickle of a torch.save file holds no elements, and takes about 150 bytes and 30 steps for a tensor. */
export const MAX_PICKLE_BYTES = 32 * MIB;
export const MAX_PICKLE_STEPS = 2 ** 22;
export const MAX_PICKLE_DEPTH = 100;
/** One call of a dump.json is parsed at a time. This size holds about 20,000 tensors. */
export const MAX_DUMP_ENTRY_BYTES = 8 * MIB;
/** Mail and chat programs cut longer links. */
export const MAX_LINK_LENGTH = 8000;
/** A link may be decompressed to at most this size. */
export const MAX_LINK_BYTES = MIB / 4;

export const MAX_MESSAGE_BYTES = 4 * MIB;
/** A chunk is small, so that a cancel or another job's answer does not wait long behind it. */
export const CHUNK_BYTES = MIB;

export const MAX_JOBS_PER_CLIENT = 16;
export const MAX_QUEUED_JOBS = 256;
/** The limit covers the inputs and outputs of all the jobs that an agent holds. */
export const MAX_QUEUED_BYTES = 1024 * MIB;
/** The limit covers the tensors of the simulations that have started, on all of an agent's simulators. */
export const MAX_SIMULATION_BYTES = 1024 * MIB;
/** A client with this many bytes waiting to be sent to it has stopped reading. */
export const MAX_UNSENT_BYTES = 32 * MIB;
/** The limit is for one turn. It allows for opening a device and loading a kernel, which take seconds. */
export const MAX_JOB_SECONDS = 120;
