// The first screen needs none of these, so they are loaded after it.
export { Modal, PasswordInput, Select } from '@mantine/core';
export { default as copy } from 'copy-to-clipboard';
