// UCI, USI, UCCI and XBoard, as server and as client, around one Engine interface.

export * from './engine/index.ts';
